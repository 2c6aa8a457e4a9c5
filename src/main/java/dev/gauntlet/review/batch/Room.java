package dev.gauntlet.review.batch;

import dev.gauntlet.settings.Seat;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * How the input of one call is shared out, in tokens. What is left over is for the draft of an
 * answer that is asked for again.
 */
public record Room(long total) {
  /** The instructions, the schema and a persona's brief. */
  private static final int FIXED = 2_000;

  /** Attention thins long before a large context is full. */
  private static final int MOST_DIFF = 24_000;

  private static final int LEAST_CONTEXT = 4_000;
  private static final Room WITHOUT_MODEL = new Room(100_000);

  public static Room of(Seat seat) {
    return sharedBy(Stream.of(seat));
  }

  /** The room that every one of these seats has, alternates included. */
  public static Room sharedBy(Stream<Seat> seats) {
    return seats
        .flatMap(Seat::routes)
        .map(route -> new Room(route.contextTokens() - route.outputTokens() - FIXED))
        .min(Comparator.comparingLong(Room::total))
        .orElse(WITHOUT_MODEL);
  }

  public long diff() {
    return Math.min(total * 35 / 100, MOST_DIFF);
  }

  /** For the diff and the code around it together. Only a line that cannot be split comes near. */
  public long code() {
    return total * 60 / 100;
  }

  /** For the code around a diff of {@code diffTokens}. */
  public long context(long diffTokens) {
    var wanted = Math.min(total * 25 / 100, LEAST_CONTEXT + diffTokens);
    return Math.min(wanted, Math.max(0, code() - diffTokens));
  }

  /** The most that the first call about a diff of {@code diffTokens} takes. */
  public long firstCall(long diffTokens) {
    return FIXED + 2 * prose() + diffTokens + context(diffTokens);
  }

  /** For the description with its issues, and again for the house rules. */
  public long prose() {
    return Math.min(total * 5 / 100, 2_000);
  }

  /** For one round of look-ups. */
  public long lookups() {
    return Math.min(total * 10 / 100, 8_000);
  }
}
