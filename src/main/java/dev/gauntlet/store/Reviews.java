package dev.gauntlet.store;

import dev.gauntlet.report.Json;
import dev.gauntlet.result.Result;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;

/** The record of every review that the App has begun, so that a job can go on where it stopped. */
public final class Reviews {
  private final Jdbi jdbi;

  public Reviews(Database database) {
    this.jdbi = database.jdbi();
  }

  /** What a review is of. */
  public record Subject(
      long repositoryId, String fullName, int number, String head, String baseBranch) {}

  /** A review is finished once its result is saved and, where it may be, published. */
  public record Row(
      String key,
      Subject subject,
      Optional<Long> checkRunId,
      Optional<Result> result,
      Optional<Instant> finishedAt) {}

  public Row begin(String key, Subject subject) {
    jdbi.useHandle(handle ->
        handle.execute(
            "insert into reviews (request_key, repository_id, full_name, number, head, base_branch)"
                + " values (?, ?, ?, ?, ?, ?)",
            key,
            subject.repositoryId,
            subject.fullName,
            subject.number,
            subject.head,
            subject.baseBranch));
    return new Row(key, subject, Optional.empty(), Optional.empty(), Optional.empty());
  }

  public void saveCheckRun(String key, long id) {
    update("check_run_id", id, key);
  }

  public void saveResult(String key, Result result) {
    update("result", Json.of(result), key);
  }

  public void finish(String key, Instant now) {
    update("finished_at", now.toEpochMilli(), key);
  }

  public Optional<Row> find(String key) {
    return newest("request_key = ?", key);
  }

  public Optional<Row> newestOf(long repositoryId, int number) {
    return newest("repository_id = ? and number = ?", repositoryId, number);
  }

  /** A name can pass to another repository; it stands for the one that bore it last. */
  public Optional<Result> newestResult(String fullName, int number) {
    return newest(
            "repository_id = (select repository_id from reviews where full_name = ? order by id"
                + " desc limit 1) and number = ? and result is not null",
            fullName,
            number)
        .flatMap(Row::result);
  }

  private void update(String column, Object value, String key) {
    jdbi.useHandle(handle ->
        handle.execute("update reviews set " + column + " = ? where request_key = ?", value, key));
  }

  private Optional<Row> newest(String condition, Object... values) {
    return jdbi.withHandle(handle ->
        handle
            .select(
                "select * from reviews where " + condition + " order by id desc limit 1", values)
            .map((row, _) -> rowOf(row))
            .findOne());
  }

  private static Row rowOf(ResultSet row) throws SQLException {
    return new Row(
        row.getString("request_key"),
        new Subject(
            row.getLong("repository_id"),
            row.getString("full_name"),
            row.getInt("number"),
            row.getString("head"),
            row.getString("base_branch")),
        number(row, "check_run_id"),
        Optional.ofNullable(row.getString("result")).map(Json::parse),
        number(row, "finished_at").map(Instant::ofEpochMilli));
  }

  private static Optional<Long> number(ResultSet row, String column) throws SQLException {
    var value = row.getLong(column);
    return row.wasNull() ? Optional.empty() : Optional.of(value);
  }
}
