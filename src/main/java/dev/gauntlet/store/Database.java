package dev.gauntlet.store;

import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;

/** The SQLite file in the data folder, migrated to this release's schema. */
public final class Database implements AutoCloseable {
  private final HikariDataSource pool = new HikariDataSource();
  private final Jdbi jdbi = Jdbi.create(pool);

  public Database(Path data) {
    // A commit is on disk before it returns: an acknowledged webhook must survive a power cut.
    pool.setJdbcUrl(
        "jdbc:sqlite:"
            + data.resolve("gauntlet.db").toUri()
            + "?journal_mode=WAL&synchronous=FULL&busy_timeout=8000");
    // SQLite has one writer, and its own waiting is by sleeps: taking turns here is quicker.
    pool.setMaximumPoolSize(1);
    Flyway.configure().dataSource(pool).load().migrate();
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
