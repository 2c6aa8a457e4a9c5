package dev.gauntlet.app;

import dev.gauntlet.store.Request;
import java.util.List;
import java.util.Optional;

/**
 * The one review that answers several requests. Its names are a stored format.
 *
 * @param freshSince answers from before this time, in milliseconds since 1970, are not recalled
 * @param asked whether someone with write access asked for it
 * @param retries zero, unless all that it does is to repeat a review that met an outage
 */
public record Wish(
    Verb verb, boolean full, long freshSince, String focus, boolean asked, int retries) {
  private static final Wish AUTOMATIC = new Wish(Verb.REVIEW, false, 0, "", false, 0);

  /** Empty for a request that asks for no review. */
  static Optional<Verb> verbOf(Request<Cause> request) {
    return Optional.ofNullable(
        switch (request.cause()) {
          case Cause.Pushed _, Cause.Readied _ -> AUTOMATIC.verb;
          case Cause.Specified _ -> Verb.ACCEPT;
          case Cause.Commanded(_, SlashCommand.Review review, _, _) -> review.verb();
          case Cause.Retry retry -> retry.wish().verb;
          case Cause.Commanded _,
              Cause.Unsought _,
              Cause.LeftOpen _,
              Cause.Closed _,
              Cause.AccessChanged _,
              Cause.CiChanged _,
              Cause.Trial _ ->
              null;
        });
  }

  /** The {@code requests} all ask for a review, and with the same verb. */
  static Wish of(List<Request<Cause>> requests, Turn turn) {
    return requests.stream().map(request -> of(request, turn)).reduce(Wish::and).orElseThrow();
  }

  private static Wish of(Request<Cause> request, Turn turn) {
    return switch (request.cause()) {
      case Cause.Commanded(_, SlashCommand.Review(var verb, var full, var focus), _, var thread) ->
          new Wish(
              verb,
              full,
              full ? request.receivedAt().toEpochMilli() : 0,
              thread == null ? focus : both(focus, thread.focus(turn)),
              true,
              0);
      case Cause.Retry retry -> retry.wish();
      case Cause.Specified _ -> new Wish(Verb.ACCEPT, false, 0, "", false, 0);
      default -> AUTOMATIC;
    };
  }

  Wish again() {
    return new Wish(verb, full, freshSince, focus, asked, retries + 1);
  }

  /** The later focus comes first, since a long one is cut at its end. */
  private Wish and(Wish later) {
    return new Wish(
        verb,
        full || later.full,
        Math.max(freshSince, later.freshSince),
        both(later.focus, focus),
        asked || later.asked,
        Math.min(retries, later.retries));
  }

  private static String both(String first, String second) {
    return first.equals(second) ? first : (first + "\n" + second).strip();
  }
}
