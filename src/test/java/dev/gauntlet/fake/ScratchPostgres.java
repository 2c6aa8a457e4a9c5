package dev.gauntlet.fake;

import dev.gauntlet.settings.DatabaseUrl;
import java.util.Properties;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;

/** An empty database on the PostgreSQL server that the tests were given. Closing drops it. */
public final class ScratchPostgres implements AutoCloseable {
  public static final String VARIABLE = "TEST_DATABASE_URL";
  public static final String MEANING = "a PostgreSQL URL whose user may create databases";

  private final String name = "gauntlet_" + UUID.randomUUID().toString().replace("-", "");
  private final String server;

  public ScratchPostgres() {
    this(Installed.named(VARIABLE, MEANING));
  }

  public ScratchPostgres(String server) {
    this.server = server;
    execute("create database " + name);
  }

  /** For {@code GAUNTLET_DATABASE_URL}. */
  public String url() {
    return server.replaceFirst("(//[^/?]*)[^?]*", "$1/" + name);
  }

  public Jdbi jdbi() {
    return connect(url());
  }

  /** Ends every connection, and takes no new one until {@link #comeBack}. */
  public void goDown() {
    execute("alter database " + name + " allow_connections false");
    execute(
        "select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '"
            + name
            + "'");
  }

  public void comeBack() {
    execute("alter database " + name + " allow_connections true");
  }

  @Override
  public void close() {
    execute("drop database " + name + " with (force)");
  }

  private void execute(String statement) {
    connect(server).useHandle(handle -> handle.execute(statement));
  }

  private static Jdbi connect(String text) {
    var url = DatabaseUrl.parse(text);
    var properties = new Properties();
    properties.putAll(url.properties());
    return Jdbi.create(url.jdbc(), properties);
  }
}
