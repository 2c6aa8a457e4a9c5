package dev.gauntlet.store;

import java.time.Instant;
import java.util.Set;
import org.jdbi.v3.core.Jdbi;

/** The failed deliveries that have been read from GitHub, so that none is fetched twice. */
public final class RecoveredDeliveries {
  private final Jdbi jdbi;

  public RecoveredDeliveries(Database database) {
    this.jdbi = database.jdbi();
  }

  /** Those from {@code time} on. Earlier ones are forgotten, as they are never listed again. */
  public Set<String> keepSince(Instant time) {
    return jdbi.withHandle(handle -> {
      handle.execute(
          "delete from recovered_deliveries where delivered_at < ?", time.toEpochMilli());
      return handle.select("select guid from recovered_deliveries").mapTo(String.class).set();
    });
  }

  public void add(String guid, Instant deliveredAt) {
    jdbi.useHandle(handle ->
        handle.execute(
            "insert into recovered_deliveries values (?, ?) on conflict do nothing",
            guid,
            deliveredAt.toEpochMilli()));
  }
}
