package dev.gauntlet.store;

import dev.gauntlet.report.Json;
import dev.gauntlet.report.Title;
import dev.gauntlet.result.Result;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** What the pages show of each review and trial. Nothing that the App decides depends on it. */
public final class Runs {
  /** Of the tries of a run {@code u}, only the last with a result is shown, as in its check run. */
  static final String STANDS =
      """
      (u.first_try is null or u.verdict is not null) and not exists (select 1 from runs later
        where later.first_try = coalesce(u.first_try, u.run_key) and later.id > u.id
        and later.verdict is not null)\
      """;

  private static final String LISTED =
      """
      select u.id, u.run_key, u.repository_id, u.full_name, u.number, u.verb, u.head, u.title,
        u.asked_at, u.verdict, u.headline, r.check_run_id,
        case when u.verb = 'trial' then q.cause is null else r.finished_at is not null end as ended
      from runs u left join reviews r on r.review_key = u.run_key
        left join requests q on q.request_key = 'trial-' || u.run_key
      """;

  private final Jdbi jdbi;

  public Runs(Database database) {
    this.jdbi = database.jdbi();
  }

  /** A run that resumes keeps its first time. */
  public void begin(
      String key, String verb, Reviews.Subject subject, String title, Instant askedAt) {
    jdbi.useHandle(handle ->
        handle.execute(
            "insert into runs (run_key, repository_id, full_name, number, verb, head, title,"
                + " asked_at) values (?, ?, ?, ?, ?, ?, ?, ?) on conflict (run_key) do update set"
                + " head = excluded.head",
            key,
            subject.repositoryId(),
            subject.fullName(),
            subject.number(),
            verb,
            subject.head(),
            title,
            askedAt.toEpochMilli()));
  }

  /** Makes a run the next try of the {@code earlier}, asked for when that one was. */
  public void repeat(String key, String earlier) {
    jdbi.useHandle(handle ->
        handle.execute(
            "update runs set first_try = coalesce(e.first_try, e.run_key), asked_at = e.asked_at"
                + " from runs e where e.run_key = ? and runs.run_key = ?",
            earlier,
            key));
  }

  /**
   * Call by call, so that a run with no result has its cost too. After one call without a price,
   * the run has none.
   */
  public void addCall(String key, long tokens, Optional<Double> cost) {
    Cleanup.write(
        jdbi,
        handle ->
            handle
                .createUpdate(
                    "update runs set cost = :cost + case when tokens = 0 then 0 else cost end,"
                        + " tokens = tokens + :tokens where run_key = :key")
                .bind("cost", cost.orElse(null))
                .bind("tokens", tokens)
                .bind("key", key)
                .execute());
  }

  private record Excerpts(Map<String, Excerpt> byFinding) {}

  /** Comes just before the first result is saved. {@code excerpts} are by finding id. */
  public void end(String key, Map<String, Excerpt> excerpts, Instant now) {
    jdbi.useHandle(handle ->
        handle.execute(
            "update runs set ended_at = ?, excerpts = ? where run_key = ?",
            now.toEpochMilli(),
            Columns.json(new Excerpts(excerpts)),
            key));
  }

  /** Belongs in the transaction that saves {@code result}, so that the two always agree. */
  static void describe(Handle handle, String key, Result result) {
    handle.execute(
        "update runs set verdict = ?, headline = ?, incomplete = ? where run_key = ?",
        result.verdict().word(),
        Title.counts(result),
        !result.gaps().isEmpty(),
        key);
    for (var finding : result.findings()) {
      handle.execute(
          "insert into findings (repository_id, number, verb, finding_id, state, raised_at) select"
              + " repository_id, number, verb, ?, ?, asked_at from runs where run_key = ? on"
              + " conflict (repository_id, number, verb, finding_id) do update set state ="
              + " excluded.state",
          finding.findingId(),
          finding.state().word(),
          key);
    }
  }

  /** The key of any try finds the one that stands, so a check run's link outlasts its retries. */
  public Optional<Run> find(String key) {
    var first =
        jdbi.withHandle(handle ->
                handle
                    .select(
                        "select first_try from runs where run_key = ? and first_try is not null",
                        key)
                    .mapTo(String.class)
                    .findOne())
            .orElse(key);
    return list("(u.run_key = ? or u.first_try = ?)", first, first).stream().findFirst();
  }

  /** The newest first, from the one below the id {@code before}. */
  public List<Run> page(Reach reach, long before, int most) {
    return list(
        Reach.condition(reach, "u.repository_id") + " and u.id < ? order by u.id desc limit ?",
        before,
        most);
  }

  /** The newest runs of the same pull request, of every verb. */
  public List<Run> beside(Run run, int most) {
    return list(
        "u.repository_id = ? and u.number = ? order by u.id desc limit ?",
        run.repositoryId(),
        run.number(),
        most);
  }

  public Optional<Result> result(Run run) {
    var query =
        run.isTrial()
            ? "select result from trials where run_key = ?"
            : "select result from reviews where review_key = ?";
    return jdbi.withHandle(handle -> handle.select(query, run.key()).mapTo(String.class).findOne())
        .map(Json::parse);
  }

  public Map<String, Excerpt> excerpts(Run run) {
    return jdbi.withHandle(handle ->
            handle
                .select(
                    "select excerpts from runs where run_key = ? and ended_at is not null",
                    run.key())
                .mapTo(String.class)
                .findOne())
        .map(json -> Columns.parse(json, Excerpts.class).byFinding())
        .orElse(Map.of());
  }

  private List<Run> list(String condition, Object... values) {
    return jdbi.withHandle(handle ->
        handle
            .select(LISTED + "where " + STANDS + " and " + condition, values)
            .map((row, _) -> runOf(row))
            .list());
  }

  private static Run runOf(ResultSet row) throws SQLException {
    var verdict = row.getString("verdict");
    return new Run(
        row.getLong("id"),
        row.getString("run_key"),
        row.getLong("repository_id"),
        row.getString("full_name"),
        row.getInt("number"),
        row.getString("verb"),
        row.getString("head"),
        row.getString("title"),
        Instant.ofEpochMilli(row.getLong("asked_at")),
        row.getObject("check_run_id") != null,
        verdict == null && row.getBoolean("ended"),
        verdict,
        row.getString("headline"));
  }
}
