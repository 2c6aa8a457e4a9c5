package dev.gauntlet.app;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.github.CheckRuns;
import dev.gauntlet.store.Address;
import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.Repositories;
import dev.gauntlet.store.Request;
import dev.gauntlet.store.Reviews;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The requests that a webhook makes. Events and actions that are not known here make none. */
public final class Events {
  private static final Pattern FULL_NAME = Pattern.compile("[\\w.-]+/[\\w.-]+");

  /** A key that the database refused would fail every request in its transaction. */
  private static final int LONGEST_DELIVERY_ID = 200;

  private final Reviews reviews;
  private final Repositories repositories;
  private final Inbox<Cause> inbox;
  private final CiNews ci;
  private final InstantSource clock;

  public Events(
      Reviews reviews,
      Repositories repositories,
      Inbox<Cause> inbox,
      CiNews ci,
      InstantSource clock) {
    this.repositories = repositories;
    this.reviews = reviews;
    this.inbox = inbox;
    this.ci = ci;
    this.clock = clock;
  }

  /**
   * Throws {@link IllegalArgumentException} where such an event lacks a field that it must have.
   */
  public List<Request<Cause>> requestsIn(String event, String delivery, JsonNode payload) {
    if (delivery.length() > LONGEST_DELIVERY_ID) {
      throw new IllegalArgumentException("X-GitHub-Delivery is too long to be a GUID.");
    }
    return requestsUnder("delivery-" + delivery, event, payload).stream()
        .map(request -> request.from(delivery))
        .toList();
  }

  private List<Request<Cause>> requestsUnder(String key, String event, JsonNode payload) {
    return switch (event + "." + payload.path("action").asText()) {
      case "pull_request.opened", "pull_request.synchronize" ->
          changed(key, payload, new Cause.Pushed());
      case "pull_request.edited" ->
          payload.at("/changes/base").isObject()
              ? changed(key, payload, new Cause.Pushed())
              : List.of();
      case "pull_request.reopened", "pull_request.ready_for_review" ->
          changed(key, payload, new Cause.Readied());
      case "pull_request.closed" -> changed(key, payload, new Cause.Closed());
      case "issue_comment.created" ->
          payload.at("/issue/pull_request").isObject()
              ? commented(event, payload, "/issue")
              : List.of();
      case "pull_request_review_comment.created" -> commented(event, payload, "/pull_request");
      case "check_run.rerequested" -> pressed(key, payload, ofCheckRun(payload), false);
      case "check_run.requested_action" ->
          payload.at("/requested_action/identifier").asText().equals(CheckRuns.FULL_REVIEW)
              ? pressed(key, payload, ofCheckRun(payload), true)
              : List.of();
      case "check_suite.rerequested" -> pressed(key, payload, ofCheckSuite(payload), false);
      // That a check has begun is news too: the title then says that CI is pending.
      case "check_run.created",
          "check_run.completed",
          "check_suite.completed",
          "workflow_run.completed",
          "status." ->
          ci.requestsIn(event, key, payload);
      case "installation.deleted" -> removed(key, payload, true);
      case "installation_repositories.removed" -> removed(key, payload, false);
      case "installation.suspend", "installation.unsuspend", "installation_repositories.added" ->
          accessChanged(key, inbox.busy(number(payload, "/installation/id")), false);
      default -> List.of();
    };
  }

  private List<Request<Cause>> changed(String key, JsonNode payload, Cause cause) {
    return List.of(request(key, address(payload, number(payload, "/pull_request/number")), cause));
  }

  private List<Request<Cause>> commented(String event, JsonNode payload, String pull) {
    var comment = payload.path("comment");
    var sender = person(comment.path("user"));
    var commands = SlashCommands.in(comment.path("body").asText(""));
    if (sender.isEmpty() || commands.isEmpty()) {
      return List.of();
    }
    var key = event + "-" + number(payload, "/comment/id") + "-";
    var address = address(payload, number(payload, pull + "/number"));
    var closed = payload.at(pull + "/state").asText().equals("closed");
    return IntStream.range(0, commands.size())
        .mapToObj(i -> {
          var command = commands.get(i);
          var thread =
              command instanceof SlashCommand.Review && comment.has("path")
                  ? ReviewThread.of(comment)
                  : null;
          return request(
              key + i, address, new Cause.Commanded(sender.get(), command, closed, thread));
        })
        .toList();
  }

  /** The payload names no pull request of a fork, and for others all that share the commit. */
  private List<Reviews.Row> ofCheckRun(JsonNode payload) {
    return reviews.ofCheckRun(number(payload, "/repository/id"), number(payload, "/check_run/id"));
  }

  private List<Reviews.Row> ofCheckSuite(JsonNode payload) {
    return reviews.publishedOn(
        number(payload, "/repository/id"), payload.at("/check_suite/head_sha").asText());
  }

  private List<Request<Cause>> pressed(
      String key, JsonNode payload, List<Reviews.Row> rows, boolean full) {
    return person(payload.path("sender")).stream()
        .flatMap(sender ->
            rows.stream()
                .map(row ->
                    request(
                        key + "-" + row.subject().number() + "-" + row.verb(),
                        address(payload, row.subject().number()),
                        new Cause.Commanded(
                            sender,
                            new SlashCommand.Review(Verb.of(row.verb()), full, ""),
                            false,
                            null))))
        .toList();
  }

  /** A change from all repositories to some names none as removed, so each is asked about. */
  private List<Request<Cause>> removed(String key, JsonNode payload, boolean deleted) {
    var installation = number(payload, "/installation/id");
    return accessChanged(
        key,
        Stream.concat(inbox.busy(installation).stream(), repositories.of(installation).stream())
            .toList(),
        deleted);
  }

  private List<Request<Cause>> accessChanged(String key, List<Address> addresses, boolean deleted) {
    return addresses.stream()
        .map(address ->
            request(key + "-" + Inbox.jobKey(address), address, new Cause.AccessChanged(deleted)))
        .toList();
  }

  private Request<Cause> request(String key, Address address, Cause cause) {
    return new Request<>(key, address, clock.instant(), cause);
  }

  private static Optional<String> person(JsonNode user) {
    return Optional.ofNullable(user.path("login").textValue())
        .filter(_ -> !user.path("type").asText().equals("Bot"));
  }

  static Address address(JsonNode payload, long number) {
    var fullName = payload.at("/repository/full_name").asText();
    if (!FULL_NAME.matcher(fullName).matches()) {
      throw new IllegalArgumentException("The payload has no valid /repository/full_name.");
    }
    return new Address(
        number(payload, "/installation/id"),
        number(payload, "/repository/id"),
        fullName,
        (int) number);
  }

  private static long number(JsonNode payload, String field) {
    if (!payload.at(field).isIntegralNumber()) {
      throw new IllegalArgumentException(
          "The payload has no "
              + field
              + ". Gauntlet takes the webhooks of a GitHub App, not those of a repository.");
    }
    return payload.at(field).asLong();
  }
}
