package dev.gauntlet.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.jdbi.v3.core.Jdbi;

/** Requests, from their arrival until they are done. A key that came before is dropped. */
public final class Inbox<C> {
  private static final String DUE = "cause is not null and due_at <= ?";
  private static final String AT = "installation_id = ? and repository_id = ? and number = ?";

  private final Jdbi jdbi;
  private final Class<C> type;
  private final InstantSource clock;

  public Inbox(Database database, Class<C> type, InstantSource clock) {
    this.jdbi = database.jdbi();
    this.type = type;
    this.clock = clock;
  }

  /** Returns once they are on disk. */
  public void add(List<Request<C>> requests, Duration delay) {
    jdbi.useTransaction(handle ->
        requests.forEach(request ->
            handle.execute(
                "insert into requests (request_key, installation_id, repository_id, full_name,"
                    + " number, received_at, due_at, cause) values (?, ?, ?, ?, ?, ?, ?, ?) on"
                    + " conflict (request_key) do nothing",
                request.key(),
                request.address().installationId(),
                request.address().repositoryId(),
                request.address().fullName(),
                request.address().number(),
                request.receivedAt().toEpochMilli(),
                // What has no delay is due by the clock of every node.
                delay.isZero() ? 0 : request.receivedAt().plus(delay).toEpochMilli(),
                Columns.json(request.cause()))));
  }

  /** Adds a delayed request, unless one with the same cause is still waiting to fall due. */
  public synchronized void gather(Request<C> request, Duration delay) {
    var address = request.address();
    var waits =
        jdbi.withHandle(handle ->
            handle
                .select(
                    "select 1 from requests where cause is not null and cause = ? and due_at > ?"
                        + " and "
                        + AT,
                    Columns.json(request.cause()),
                    clock.millis(),
                    address.installationId(),
                    address.repositoryId(),
                    address.number())
                .mapTo(Integer.class)
                .findFirst());
    if (waits.isEmpty()) {
      add(List.of(request), delay);
    }
  }

  /** The due requests of one pull request, in the order of arrival. */
  public List<Request<C>> waiting(Address address) {
    return jdbi.withHandle(handle ->
        handle
            .select(
                "select * from requests where " + DUE + " and " + AT + " order by id",
                clock.millis(),
                address.installationId(),
                address.repositoryId(),
                address.number())
            .map((row, _) ->
                new Request<>(
                    row.getString("request_key"),
                    addressIn(row),
                    Instant.ofEpochMilli(row.getLong("received_at")),
                    Columns.parse(row.getString("cause"), type)))
            .list());
  }

  /** The key of the one job that a pull request may have at a time. */
  public static String jobKey(Address address) {
    return address.repositoryId() + "#" + address.number();
  }

  /** The pull requests that have a due request and no job. */
  public List<Address> unattended() {
    return addresses(
        DUE
            + " and repository_id || '#' || number not in (select task_instance from"
            + " scheduled_tasks)",
        clock.millis());
  }

  /** The pull requests of an installation that have a request or a review that is not done. */
  public List<Address> busy(long installationId) {
    return addresses(
        "installation_id = ? and (cause is not null or (repository_id, number) in (select"
            + " repository_id, number from reviews where finished_at is null))",
        installationId);
  }

  public boolean nothingIsDue() {
    return addresses(DUE, clock.millis()).isEmpty();
  }

  public void finish(List<String> keys) {
    jdbi.useTransaction(handle ->
        keys.forEach(
            key -> handle.execute("update requests set cause = null where request_key = ?", key)));
  }

  /** Finishes every request of a pull request, due or not. */
  public void drop(Address address) {
    jdbi.useHandle(handle ->
        handle.execute(
            "update requests set cause = null where cause is not null and " + AT,
            address.installationId(),
            address.repositoryId(),
            address.number()));
  }

  private List<Address> addresses(String condition, long value) {
    return jdbi.withHandle(handle ->
        handle
            .select(
                "select distinct installation_id, repository_id, full_name, number from requests"
                    + " where "
                    + condition,
                value)
            .map((row, _) -> addressIn(row))
            .list());
  }

  private static Address addressIn(ResultSet row) throws SQLException {
    return new Address(
        row.getLong("installation_id"),
        row.getLong("repository_id"),
        row.getString("full_name"),
        row.getInt("number"));
  }
}
