package dev.gauntlet.store;

import dev.gauntlet.report.Json;
import dev.gauntlet.result.Result;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The pull requests of each trial. They are kept apart from reviews, so none can pass for one. */
public final class Trials {
  private final Jdbi jdbi;

  public Trials(Database database) {
    this.jdbi = database.jdbi();
  }

  /**
   * The first round of a review's calls.
   *
   * @param cost of its input; absent where a route has no price
   * @param hindrance why the pull request cannot be reviewed
   */
  public record Estimate(
      int files, int calls, long inputTokens, @Nullable Double cost, @Nullable String hindrance) {
    public static Estimate hindered(String cause) {
      return new Estimate(0, 0, 0, null, cause);
    }
  }

  /**
   * {@code waiting} tells that the inbox still has a request for it; the last two are its result's.
   */
  public record Entry(
      String runKey,
      Address address,
      String title,
      boolean queued,
      boolean waiting,
      @Nullable Estimate estimate,
      @Nullable String verdict,
      @Nullable String headline) {
    public String requestKey(boolean forEstimate) {
      return (forEstimate ? "estimate-" : "trial-") + runKey;
    }
  }

  public record Summary(
      String key, String fullName, Instant createdAt, int pullRequests, int reviewed) {}

  /** Returns the new trial's key. */
  public String create(SequencedMap<Address, String> titles, Instant now) {
    var key = UUID.randomUUID().toString();
    jdbi.useTransaction(handle ->
        titles.forEach((address, title) ->
            handle.execute(
                "insert into trials (trial_key, run_key, installation_id, repository_id, full_name,"
                    + " number, title, created_at) values (?, ?, ?, ?, ?, ?, ?, ?)",
                key,
                UUID.randomUUID().toString(),
                address.installationId(),
                address.repositoryId(),
                address.fullName(),
                address.number(),
                title,
                now.toEpochMilli())));
    return key;
  }

  public List<Entry> entries(String key) {
    return jdbi.withHandle(handle ->
        handle
            .select(
                """
                select t.run_key, t.installation_id, t.repository_id, t.full_name, t.number, t.title, t.queued,
                  t.estimate, u.verdict, u.headline, q.cause
                from trials t left join runs u on u.run_key = t.run_key
                  left join requests q on q.request_key =
                    case when t.queued then 'trial-' else 'estimate-' end || t.run_key
                where t.trial_key = ? order by t.id\
                """,
                key)
            .map((row, _) ->
                new Entry(
                    row.getString(1),
                    Inbox.addressIn(row),
                    row.getString(6),
                    row.getBoolean(7),
                    row.getString(11) != null,
                    row.getString(8) == null
                        ? null
                        : Columns.parse(row.getString(8), Estimate.class),
                    row.getString(9),
                    row.getString(10)))
            .list());
  }

  public List<Summary> newest(int most) {
    return jdbi.withHandle(handle ->
        handle
            .select(
                "select trial_key, full_name, created_at, count(*), count(result) from trials group"
                    + " by 1, 2, 3 order by max(id) desc limit ?",
                most)
            .map((row, _) ->
                new Summary(
                    row.getString(1),
                    row.getString(2),
                    Instant.ofEpochMilli(row.getLong(3)),
                    row.getInt(4),
                    row.getInt(5)))
            .list());
  }

  public void saveEstimate(String runKey, Estimate estimate) {
    jdbi.useHandle(handle ->
        handle.execute(
            "update trials set estimate = ? where run_key = ?", Columns.json(estimate), runKey));
  }

  public void markQueued(String runKey) {
    jdbi.useHandle(
        handle -> handle.execute("update trials set queued = true where run_key = ?", runKey));
  }

  /** The number of this try at the present step; empty once there is a result, or no such entry. */
  public Optional<Integer> beginTry(String runKey) {
    return jdbi.withHandle(handle ->
        handle
            .select(
                "update trials set tries = tries + 1 where run_key = ? and result is null returning"
                    + " tries",
                runKey)
            .mapTo(Integer.class)
            .findOne());
  }

  /** Only a try that the process did not outlive stays counted. */
  public void endTry(String runKey) {
    Cleanup.write(
        jdbi,
        handle -> handle.execute("update trials set tries = tries - 1 where run_key = ?", runKey));
  }

  public void saveResult(String runKey, Result result) {
    jdbi.useTransaction(handle -> {
      handle.execute("update trials set result = ? where run_key = ?", Json.of(result), runKey);
      Runs.describe(handle, runKey, result);
    });
  }
}
