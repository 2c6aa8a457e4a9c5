package dev.gauntlet.store;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.gauntlet.settings.DatabaseUrl;
import dev.gauntlet.settings.Resources;
import dev.gauntlet.settings.SettingsException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.argument.AbstractArgumentFactory;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.config.ConfigRegistry;

/**
 * SQLite in the data folder, or PostgreSQL, migrated to this release's schema. The constructors
 * throw {@link SettingsException} where it cannot be used.
 */
public final class Database implements AutoCloseable {
  private static final String MIGRATIONS = "../db/migration";

  /** Less than the ten seconds that GitHub waits for the answer to a webhook. */
  private static final Duration WAIT_FOR_POSTGRESQL = Duration.ofSeconds(4);

  /** The SQL states of bad data, a broken constraint, bad syntax and a value past a limit. */
  private static final Pattern FAULTY_STATEMENT = Pattern.compile("(22|23|42|54)...");

  /** SQLite has no states: these are its codes for the same. */
  private static final Set<Integer> FAULTY_IN_SQLITE = Set.of(20, 19, 1, 18);

  private final HikariDataSource pool = new HikariDataSource();
  private final Jdbi jdbi = over(pool);
  private final Dialect dialect;

  /** On PostgreSQL it is apart, or heartbeats would queue behind the work that they vouch for. */
  private final HikariDataSource forScheduling;

  /** On SQLite it is apart, or a long query would hold up the answers to webhooks. */
  private final HikariDataSource forReading;

  public Database(Path data) {
    dialect = Dialect.sqlite();
    forScheduling = pool;
    forReading = new HikariDataSource();
    // A commit is on disk before it returns: an acknowledged webhook must survive a power cut.
    pool.setJdbcUrl(
        "jdbc:sqlite:"
            + data.resolve("gauntlet.db").toUri()
            + "?journal_mode=WAL&synchronous=FULL&busy_timeout=8000");
    // SQLite has one writer, and its own waiting is by sleeps: taking turns here is quicker.
    pool.setMaximumPoolSize(1);
    pool.copyStateTo(forReading);
    forReading.setMaximumPoolSize(2);
    try {
      if (!isCurrent()) {
        migrate(data);
      }
    } catch (JdbiException
        | FlywayException
        | HikariPool.PoolInitializationException
        | IOException e) {
      throw unusable(
          "The database in %s cannot be opened (%s). Restore it, or set GAUNTLET_DATA to another"
              + " folder.",
          data, e);
    }
  }

  public Database(DatabaseUrl url) {
    dialect = Dialect.postgreSql();
    forReading = pool;
    pool.setJdbcUrl(url.jdbc());
    pool.addDataSourceProperty("ApplicationName", "gauntlet");
    pool.addDataSourceProperty("socketTimeout", "60");
    // The server's details quote the row, which can hold source text.
    pool.addDataSourceProperty("logServerErrorDetail", "false");
    url.properties().forEach(pool::addDataSourceProperty);
    pool.setMinimumIdle(2);
    pool.setConnectionTimeout(WAIT_FOR_POSTGRESQL.toMillis());
    forScheduling = new HikariDataSource();
    pool.copyStateTo(forScheduling);
    forScheduling.setMaximumPoolSize(4);
    try {
      migrate();
    } catch (RuntimeException e) {
      throw unusable(
          "The database at %s cannot be opened (%s). Check GAUNTLET_DATABASE_URL, and that its user"
              + " may create tables.",
          url, e);
    }
  }

  private SettingsException unusable(String message, Object place, Exception cause) {
    pool.close();
    return new SettingsException(message.formatted(place, causeOf(cause)));
  }

  /** What the database itself said. Jdbi's own message adds the statement's values. */
  public static String causeOf(Throwable failure) {
    var cause =
        sqlCauses(failure).<Throwable>map(sql -> sql).reduce((_, inner) -> inner).orElse(failure);
    return String.valueOf(
            cause instanceof JdbiException ? cause.getClass().getName() : cause.getMessage())
        .strip()
        .lines()
        .findFirst()
        .orElse("");
  }

  /** Whether the database is down, busy or full, as opposed to refusing one statement for good. */
  public static boolean isUnavailable(Throwable failure) {
    return sqlCauses(failure)
        .anyMatch(cause ->
            !FAULTY_STATEMENT.matcher(String.valueOf(cause.getSQLState())).matches()
                && !FAULTY_IN_SQLITE.contains(cause.getErrorCode()));
  }

  private static Stream<SQLException> sqlCauses(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .filter(SQLException.class::isInstance)
        .map(SQLException.class::cast);
  }

  private static Jdbi over(DataSource source) {
    return Jdbi.create(
            () -> {
              Lease.confirm();
              return source.getConnection();
            })
        .registerArgument(new TextWithoutNul());
  }

  /** Loading Flyway takes longer than a small review. */
  private boolean isCurrent() {
    return jdbi.withHandle(handle ->
        handle
                .select("select 1 from sqlite_master where name = 'flyway_schema_history'")
                .mapTo(Integer.class)
                .findOne()
                .isPresent()
            && handle
                    .select("select count(*) from flyway_schema_history")
                    .mapTo(Integer.class)
                    .one()
                == Resources.list(MIGRATIONS).size());
  }

  /** On SQLite, Flyway does not keep a second process out. */
  private void migrate(Path data) throws IOException {
    synchronized (Database.class) {
      try (var file =
              FileChannel.open(
                  data.resolve("migration.lock"),
                  StandardOpenOption.CREATE,
                  StandardOpenOption.WRITE);
          var _ = file.lock()) {
        migrate();
      }
    }
  }

  private void migrate() {
    Flyway.configure().dataSource(pool).placeholders(dialect.types()).load().migrate();
  }

  Dialect dialect() {
    return dialect;
  }

  DataSource forScheduling() {
    return forScheduling;
  }

  DataSource source() {
    return pool;
  }

  Jdbi jdbi() {
    return jdbi;
  }

  /** For queries that may read many rows. It sees all that is committed. */
  Jdbi newReader() {
    return over(forReading);
  }

  @Override
  public void close() {
    forReading.close();
    forScheduling.close();
    pool.close();
  }

  /** PostgreSQL refuses a NUL in text. Within JSON it is escaped, and so comes back as it was. */
  private static final class TextWithoutNul extends AbstractArgumentFactory<String> {
    TextWithoutNul() {
      super(Types.VARCHAR);
    }

    @Override
    protected Argument build(String text, ConfigRegistry config) {
      return (position, statement, _) ->
          statement.setString(position, text.replace('\0', '\uFFFD'));
    }
  }
}
