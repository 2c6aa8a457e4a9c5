package dev.gauntlet.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;

/** Requests, from their arrival until they are done. A key that came before is dropped. */
public final class Inbox<C> {
  private static final String DUE = "cause is not null and due_at <= ?";
  private static final String AT = "installation_id = ? and repository_id = ? and number = ?";

  private final Jdbi jdbi;
  private final Jdbi reader;
  private final Class<C> type;
  private final InstantSource clock;
  private final GroupCommit<List<Request<C>>> arrivals = new GroupCommit<>(this::addTogether);

  public Inbox(Database database, Class<C> type, InstantSource clock) {
    this.jdbi = database.jdbi();
    this.reader = database.newReader();
    this.type = type;
    this.clock = clock;
  }

  /** Returns once they are on disk, in one transaction with what others receive meanwhile. */
  public void receive(List<Request<C>> requests) {
    if (!requests.isEmpty()) {
      arrivals.write(requests);
    }
  }

  /** Two nodes that take the same keys in different orders would deadlock. */
  private void addTogether(List<List<Request<C>>> deliveries) {
    add(
        deliveries.stream()
            .sorted(Comparator.comparing(requests -> requests.getFirst().key()))
            .flatMap(List::stream)
            .toList(),
        Duration.ZERO);
  }

  public void add(List<Request<C>> requests, Duration delay) {
    jdbi.useTransaction(handle -> {
      var batch =
          handle.prepareBatch(
              "insert into requests (request_key, installation_id, repository_id, full_name,"
                  + " number, received_at, due_at, cause, delivery) values (?, ?, ?, ?, ?, ?, ?, ?,"
                  + " ?) on conflict (request_key) do nothing");
      requests.forEach(request ->
          batch.add(
              request.key(),
              request.address().installationId(),
              request.address().repositoryId(),
              request.address().fullName(),
              request.address().number(),
              request.receivedAt().toEpochMilli(),
              // What has no delay is due by the clock of every node.
              delay.isZero() ? 0 : request.receivedAt().plus(delay).toEpochMilli(),
              Columns.json(request.cause()),
              request.delivery()));
      batch.execute();
    });
  }

  /** For a request that no event brought. Its key is new, and begins with {@code kind}. */
  public void gather(String kind, Address address, C cause, Duration delay) {
    gather(new Request<>(kind + "-" + UUID.randomUUID(), address, clock.instant(), cause), delay);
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
    return reader.withHandle(handle ->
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
                    Columns.parse(row.getString("cause"), type),
                    row.getString("delivery")))
            .list());
  }

  /** The key of the one job that a pull request may have at a time. */
  public static String jobKey(Address address) {
    return address.repositoryId() + "#" + address.number();
  }

  /** The pull requests that have no job and may get one now, the longest waiting first. */
  public List<Address> unattended() {
    var now = Instant.now().toEpochMilli();
    return addresses(
        DUE
            + " and held_until <= ? and installation_id not in (select installation_id from"
            + " rate_limits where ends_at > ?) and repository_id || '#' || number not in (select"
            + " task_instance from scheduled_tasks)",
        clock.millis(),
        now,
        now);
  }

  /** Whether a pull request of the repository has a job, or a request that will bring one. */
  public boolean hasWorkIn(Address repository) {
    return !addresses(
            "installation_id = ? and repository_id = ? and number <> ? and ("
                + DUE
                + " or repository_id || '#' || number in (select task_instance from"
                + " scheduled_tasks))",
            repository.installationId(),
            repository.repositoryId(),
            repository.number(),
            clock.millis())
        .isEmpty();
  }

  /** How often the newest of the requests has been tried in vain. */
  public int failuresOf(List<Request<C>> requests) {
    return jdbi.withHandle(handle ->
        handle
            .select("select failures from requests where request_key = ?", requests.getLast().key())
            .mapTo(Integer.class)
            .findOne()
            .orElse(0));
  }

  /** These requests bring no job back until then; any other does at once. */
  public void hold(List<Request<C>> requests, int failures, Instant until) {
    jdbi.useTransaction(handle -> {
      var batch =
          handle.prepareBatch(
              "update requests set failures = ?, held_until = ? where request_key = ?");
      requests.forEach(request -> batch.add(failures, until.toEpochMilli(), request.key()));
      batch.execute();
    });
  }

  /** No request of the installation brings a job until then. */
  public void holdAll(long installationId, Instant until) {
    jdbi.useHandle(handle ->
        handle.execute(
            "insert into rate_limits values (?, ?) on conflict (installation_id) do update set"
                + " ends_at = excluded.ends_at where rate_limits.ends_at < excluded.ends_at",
            installationId,
            until.toEpochMilli()));
  }

  /** The pull requests of an installation that have a request or a review that is not done. */
  public List<Address> busy(long installationId) {
    return addresses(
        "installation_id = ? and number > 0 and (cause is not null or (repository_id, number) in"
            + " (select repository_id, number from reviews where finished_at is null))",
        installationId);
  }

  /** How many pull requests have a due request. */
  public int depth() {
    return addresses(DUE + " and number > 0", clock.millis()).size();
  }

  public boolean nothingIsDue() {
    return addresses(DUE, clock.millis()).isEmpty();
  }

  public void finish(List<String> keys) {
    jdbi.useTransaction(handle -> {
      var batch = handle.prepareBatch("update requests set cause = null where request_key = ?");
      keys.forEach(key -> batch.add(key));
      batch.execute();
    });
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

  private List<Address> addresses(String condition, Object... values) {
    return reader.withHandle(handle ->
        handle
            .select(
                "select installation_id, repository_id, full_name, number from requests where "
                    + condition
                    + " group by 1, 2, 3, 4 order by min(id)",
                values)
            .map((row, _) -> addressIn(row))
            .list());
  }

  static Address addressIn(ResultSet row) throws SQLException {
    return new Address(
        row.getLong("installation_id"),
        row.getLong("repository_id"),
        row.getString("full_name"),
        row.getInt("number"));
  }
}
