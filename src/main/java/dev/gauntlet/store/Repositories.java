package dev.gauntlet.store;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** The repositories that the App has worked on, and the deletion of all that it holds of one. */
public final class Repositories {
  /** Every table with rows of a repository must be here; a test holds that. */
  private static final List<String> DELETIONS =
      List.of(
          "annotations where check_run_id in (select check_run_id from reviews where repository_id"
              + " = :id)",
          "reviews where repository_id = :id",
          "runs where repository_id = :id",
          "findings where repository_id = :id",
          "silence where repository_id = :id",
          "answers where repository = :text",
          "histories where repository = :text",
          "declines where repository = :text");

  private final Jdbi jdbi;

  public Repositories(Database database) {
    this.jdbi = database.jdbi();
  }

  /** A review that has not finished, and for which no request waits. */
  public record Orphan(Address address, String review, String head) {}

  /** Notes the name and the installation under which GitHub has just shown the repository. */
  public void note(Address address) {
    jdbi.useHandle(handle ->
        handle.execute(
            "insert into repositories values (?, ?, ?) on conflict (repository_id) do update set"
                + " installation_id = excluded.installation_id, full_name = excluded.full_name"
                + " where repositories.installation_id <> excluded.installation_id or"
                + " repositories.full_name <> excluded.full_name",
            address.repositoryId(),
            address.installationId(),
            address.fullName()));
  }

  public Set<Long> ids() {
    return jdbi.withHandle(
        handle -> handle.select("select repository_id from repositories").mapTo(Long.class).set());
  }

  /** Those of which anything is stored, be it only a request. */
  public List<Address> of(long installationId) {
    var rows =
        "select installation_id, repository_id, full_name, 0 as number from %s where"
            + " installation_id = ?";
    return jdbi.withHandle(handle ->
        handle
            .select(
                Stream.of("repositories", "requests", "trials")
                    .map(rows::formatted)
                    .collect(Collectors.joining(" union ")),
                installationId,
                installationId,
                installationId)
            .map((row, _) -> Inbox.addressIn(row))
            .list());
  }

  public List<Orphan> orphans(Instant begunSince) {
    return jdbi.withHandle(handle ->
        handle
            .select(
                "select installation_id, repository_id, p.full_name, number, review_key, head from"
                    + " reviews r join repositories p using (repository_id) where finished_at is"
                    + " null and begun_at >= ? and not exists (select 1 from requests q where cause"
                    + " is not null and q.repository_id = r.repository_id and q.number = r.number)",
                begunSince.toEpochMilli())
            .map((row, _) ->
                new Orphan(
                    Inbox.addressIn(row), row.getString("review_key"), row.getString("head")))
            .list());
  }

  /** One that another installation has taken over meanwhile keeps all but the old requests. */
  public void forget(Address repository, boolean withSpending) {
    var installation = repository.installationId();
    var id = repository.repositoryId();
    jdbi.useTransaction(handle -> {
      Stream.of("requests", "trials")
          .forEach(table ->
              handle.execute(
                  "delete from " + table + " where installation_id = ? and repository_id = ?",
                  installation,
                  id));
      if (handle.execute(
              "delete from repositories where installation_id = ? and repository_id = ?",
              installation,
              id)
          > 0) {
        DELETIONS.forEach(rows ->
            handle
                .createUpdate("delete from " + rows)
                .bind("id", id)
                .bind("text", String.valueOf(id))
                .execute());
      }
      if (withSpending) {
        Stream.of("spending", "reservations", "rate_limits")
            .forEach(table ->
                handle.execute(
                    "delete from " + table + " where installation_id = ?", installation));
      }
    });
  }
}
