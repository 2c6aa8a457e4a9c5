package dev.gauntlet.store;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.gauntlet.settings.Resources;
import dev.gauntlet.settings.SettingsException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** The SQLite file in the data folder, migrated to this release's schema. */
public final class Database implements AutoCloseable {
  private static final String MIGRATIONS = "../db/migration";

  private final HikariDataSource pool = new HikariDataSource();
  private final Jdbi jdbi = Jdbi.create(pool);

  /** Throws {@link SettingsException} where the file cannot be used. */
  public Database(Path data) {
    // A commit is on disk before it returns: an acknowledged webhook must survive a power cut.
    pool.setJdbcUrl(
        "jdbc:sqlite:"
            + data.resolve("gauntlet.db").toUri()
            + "?journal_mode=WAL&synchronous=FULL&busy_timeout=8000");
    // SQLite has one writer, and its own waiting is by sleeps: taking turns here is quicker.
    pool.setMaximumPoolSize(1);
    try {
      if (!isCurrent()) {
        migrate(data);
      }
    } catch (JdbiException
        | FlywayException
        | HikariPool.PoolInitializationException
        | IOException e) {
      pool.close();
      throw new SettingsException(
          "The database in %s cannot be opened (%s). Restore it, or set GAUNTLET_DATA to another folder."
              .formatted(
                  data, String.valueOf(e.getMessage()).strip().lines().findFirst().orElse("")));
    }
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
        Flyway.configure().dataSource(pool).load().migrate();
      }
    }
  }

  DataSource source() {
    return pool;
  }

  Jdbi jdbi() {
    return jdbi;
  }

  @Override
  public void close() {
    pool.close();
  }
}
