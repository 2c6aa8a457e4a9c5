package dev.gauntlet.store;

import dev.gauntlet.report.Json;
import dev.gauntlet.result.Result;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;

/** The record of every review that the App has begun, so that a job can go on where it stopped. */
public final class Reviews {
  private static final String OF_PULL_REQUEST = "repository_id = ? and number = ?";

  private final Jdbi jdbi;

  public Reviews(Database database) {
    this.jdbi = database.jdbi();
  }

  /** What a review is of. */
  public record Subject(
      long repositoryId, String fullName, int number, String head, String baseBranch) {}

  /**
   * A review is finished once its result is published, or it is called off and has none.
   *
   * @param retries above zero, it updates the check run of the review that it repeats
   * @param unendedTries how often the process died while it ran
   * @param answered the keys of the requests that the result answers
   */
  public record Row(
      String key,
      String verb,
      Subject subject,
      int retries,
      int unendedTries,
      Optional<Long> checkRunId,
      Optional<Result> result,
      List<String> answered,
      Optional<Instant> finishedAt) {}

  public Row begin(
      String verb, Subject subject, int retries, Optional<Long> checkRunId, Instant now) {
    var key = UUID.randomUUID().toString();
    jdbi.useHandle(handle ->
        handle.execute(
            "insert into reviews (review_key, verb, repository_id, full_name, number, head,"
                + " base_branch, retries, check_run_id, begun_at) values (?, ?, ?, ?, ?, ?, ?, ?,"
                + " ?, ?)",
            key,
            verb,
            subject.repositoryId,
            subject.fullName,
            subject.number,
            subject.head,
            subject.baseBranch,
            retries,
            checkRunId.orElse(null),
            now.toEpochMilli()));
    return get(key);
  }

  /** Counts a try until {@code work} returns or throws, so that only a death leaves it counted. */
  public <T> T counting(String key, Supplier<T> work) {
    var count = "update reviews set unended_tries = unended_tries + ? where review_key = ?";
    jdbi.useHandle(handle -> handle.execute(count, 1, key));
    try {
      return work.get();
    } finally {
      Cleanup.write(jdbi, handle -> handle.execute(count, -1, key));
    }
  }

  public void saveCheckRun(String key, long id) {
    update("check_run_id = ? where review_key = ?", id, key);
  }

  public Row saveResult(String key, Result result, List<String> answered) {
    jdbi.useTransaction(handle -> {
      handle.execute(
          "update reviews set result = ?, answered = ? where review_key = ?",
          Json.of(result),
          Columns.json(answered),
          key);
      Runs.describe(handle, key, result);
    });
    return get(key);
  }

  public void finish(String key, Instant now) {
    update("finished_at = ? where review_key = ?", now.toEpochMilli(), key);
  }

  /** A pull request has one writer, and so one such review at most. */
  public Optional<Row> unfinished(Address address) {
    return newest(
        OF_PULL_REQUEST + " and finished_at is null", address.repositoryId(), address.number());
  }

  /** Of each verb the last review that has a result; the newest first. */
  public List<Row> standing(Address address) {
    return newestOfEach(
        "verb",
        OF_PULL_REQUEST + " and result is not null",
        address.repositoryId(),
        address.number());
  }

  public List<Row> ofCheckRun(long repositoryId, long checkRunId) {
    return newestOfEach(
        "check_run_id", "repository_id = ? and check_run_id = ?", repositoryId, checkRunId);
  }

  /** Of each pull request and verb, the last review with a check run on {@code head}. */
  public List<Row> publishedOn(long repositoryId, String head) {
    return newestOfEach(
        "number, verb",
        "repository_id = ? and head = ? and check_run_id is not null",
        repositoryId,
        head);
  }

  /** The pull requests whose latest review, finished or not, is of {@code head}. */
  public List<Integer> pullRequestsAt(long repositoryId, String head) {
    return jdbi.withHandle(handle ->
        handle
            .select(
                "select number from reviews r where repository_id = ? and head = ? and id = (select"
                    + " max(id) from reviews where repository_id = r.repository_id and number ="
                    + " r.number)",
                repositoryId,
                head)
            .mapTo(Integer.class)
            .list());
  }

  /**
   * A name can pass to another repository; it stands for the one that bore it last. An acceptance
   * follows its review unasked, and must not hide that verdict.
   */
  public Optional<Result> newestResult(String fullName, int number, boolean ofAcceptance) {
    return newest(
            "repository_id = (select repository_id from reviews where lower(full_name) = lower(?)"
                + " order by id desc limit 1) and number = ? and result is not null and verb "
                + (ofAcceptance ? "=" : "<>")
                + " 'accept'",
            fullName,
            number)
        .flatMap(Row::result);
  }

  private void update(String change, Object... values) {
    jdbi.useHandle(handle -> handle.execute("update reviews set " + change, values));
  }

  private Row get(String key) {
    return newest("review_key = ?", key).orElseThrow();
  }

  private Optional<Row> newest(String condition, Object... values) {
    return newestOfEach("repository_id", condition, values).stream().findFirst();
  }

  private List<Row> newestOfEach(String group, String condition, Object... values) {
    var query =
        "select * from reviews where id in (select max(id) from reviews where %s group by %s) order by id desc"
            .formatted(condition, group);
    return jdbi.withHandle(
        handle -> handle.select(query, values).map((row, _) -> rowOf(row)).list());
  }

  private static Row rowOf(ResultSet row) throws SQLException {
    return new Row(
        row.getString("review_key"),
        row.getString("verb"),
        new Subject(
            row.getLong("repository_id"),
            row.getString("full_name"),
            row.getInt("number"),
            row.getString("head"),
            row.getString("base_branch")),
        row.getInt("retries"),
        row.getInt("unended_tries"),
        number(row, "check_run_id"),
        Optional.ofNullable(row.getString("result")).map(Json::parse),
        Columns.texts(row.getString("answered")),
        number(row, "finished_at").map(Instant::ofEpochMilli));
  }

  private static Optional<Long> number(ResultSet row, String column) throws SQLException {
    var value = row.getLong(column);
    return row.wasNull() ? Optional.empty() : Optional.of(value);
  }
}
