package dev.gauntlet.store;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;

/** Times that all nodes share, by name. */
public final class Marks {
  private static final String SET =
      "insert into marks values (?, ?) on conflict (name) do update set millis = excluded.millis"
          + " where marks.millis <= ?";

  private final Jdbi jdbi;

  public Marks(Database database) {
    this.jdbi = database.jdbi();
  }

  public Optional<Instant> get(String name) {
    return jdbi.withHandle(handle ->
            handle
                .select("select millis from marks where name = ?", name)
                .mapTo(Long.class)
                .findOne())
        .map(Instant::ofEpochMilli);
  }

  /** Sets the mark unless it is past {@code atMost}. Of nodes that try at once, one succeeds. */
  public boolean move(String name, Instant atMost, Instant to) {
    return jdbi.withHandle(
            handle -> handle.execute(SET, name, to.toEpochMilli(), atMost.toEpochMilli()))
        > 0;
  }
}
