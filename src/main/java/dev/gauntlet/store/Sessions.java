package dev.gauntlet.store;

import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Who is signed in, on any node. */
public final class Sessions {
  private final Jdbi jdbi;
  private final InstantSource clock;

  public Sessions(Database database, InstantSource clock) {
    this.jdbi = database.jdbi();
    this.clock = clock;
  }

  /** The admin has no {@code login}. */
  public record Session(@Nullable String login, String sealedCredential) {}

  /** Clears away those that have expired as well. */
  public void open(String id, Session session, Duration life) {
    jdbi.useTransaction(handle -> {
      handle.execute("delete from sessions where expires_at <= ?", clock.millis());
      handle.execute(
          "insert into sessions values (?, ?, ?, ?)",
          id,
          session.login,
          session.sealedCredential,
          clock.millis() + life.toMillis());
    });
  }

  public Optional<Session> find(String id) {
    return jdbi.withHandle(handle ->
        handle
            .select(
                "select login, credential from sessions where session_id = ? and expires_at > ?",
                id,
                clock.millis())
            .map((row, _) -> new Session(row.getString(1), row.getString(2)))
            .findOne());
  }

  public void close(String id) {
    jdbi.useHandle(handle -> handle.execute("delete from sessions where session_id = ?", id));
  }
}
