package dev.gauntlet.store;

import dev.gauntlet.settings.Upkeep;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/**
 * Deletes what is older or more than the operator keeps. Declines stay as long as their repository,
 * and so does the history by which a declined finding is recognised.
 */
public record Pruning(Database database, Upkeep upkeep, InstantSource clock) implements Runnable {
  @Override
  public void run() {
    var requests = ago(upkeep.requestAge());
    var results = ago(upkeep.resultAge());
    var day = Duration.ofMillis(requests).toDays();
    delete("requests where cause is null and received_at < ?", requests);
    delete("spending where day < ?", day);
    delete("reservations where day < ?", day);
    delete("rate_limits where ends_at < ?", Instant.now().toEpochMilli());
    delete(
        "reviews where coalesce(finished_at, begun_at) < ? and not exists (select 1 from requests q"
            + " where cause is not null and q.repository_id = reviews.repository_id and q.number ="
            + " reviews.number)",
        results);
    delete(
        "annotations where check_run_id not in (select check_run_id from reviews where check_run_id"
            + " is not null)");
    delete(
        "histories where kept_at < ? and not exists (select 1 from declines d where d.repository ="
            + " histories.repository and d.topic = histories.topic)",
        results);
    delete("trials where created_at < ?", results);
    delete("runs where coalesce(ended_at, asked_at) < ?", results);
    // With "not in" and two columns, SQLite would read all runs for each row that goes.
    delete(
        "findings where not exists (select 1 from runs u where u.repository_id ="
            + " findings.repository_id and u.number = findings.number)");
    delete("answers where given_at < ?", ago(upkeep.answerAge()));
    delete(
        "answers where given_at <= (select max(given_at) from (select given_at,"
            + " sum(octet_length(answer)) over (order by given_at desc) as bytes from answers)"
            + " newest_first where bytes > ?)",
        upkeep.answerBytes());
  }

  private long ago(Duration age) {
    return clock.instant().minus(age).toEpochMilli();
  }

  /** One transaction each, so that webhooks get their turn in between. */
  private void delete(String rows, Object... values) {
    database.jdbi().useHandle(handle -> handle.execute("delete from " + rows, values));
  }
}
