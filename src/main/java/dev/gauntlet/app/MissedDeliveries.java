package dev.gauntlet.app;

import dev.gauntlet.github.Deliveries;
import dev.gauntlet.github.Deliveries.Delivery;
import dev.gauntlet.github.GitHubException;
import dev.gauntlet.store.Marks;
import dev.gauntlet.store.RecoveredDeliveries;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads from GitHub the deliveries that got no good answer, since it never sends them again. */
public final class MissedDeliveries implements Runnable {
  private static final Logger log = LoggerFactory.getLogger(MissedDeliveries.class);
  private static final String CURSOR = "deliveries read until";

  /** A delivery is listed only once it has ended, which can be after a later one has. */
  private static final Duration OVERLAP = Duration.ofMinutes(5);

  /** After a long outage these must not wait behind CI's events, which are many more. */
  private static final Pattern URGENT = Pattern.compile("(pull_request|issue|installation).*");

  private final Deliveries deliveries;
  private final Marks marks;
  private final RecoveredDeliveries recovered;
  private final Events events;
  private final Dispatcher dispatcher;
  private volatile Instant limitedUntil = Instant.MIN;

  public MissedDeliveries(
      Deliveries deliveries,
      Marks marks,
      RecoveredDeliveries recovered,
      Events events,
      Dispatcher dispatcher) {
    this.deliveries = deliveries;
    this.marks = marks;
    this.recovered = recovered;
    this.events = events;
    this.dispatcher = dispatcher;
  }

  @Override
  public void run() {
    var cursor = marks.get(CURSOR);
    try {
      if (cursor.isEmpty()) {
        // A new database owes nothing for the days before it.
        advance(Instant.now());
      } else if (limitedUntil.isBefore(Instant.now())) {
        readSince(cursor.get().minus(OVERLAP));
      }
    } catch (GitHubException e) {
      e.rateLimit().ifPresent(limit -> limitedUntil = Instant.now().plus(limit.orLeast()));
      throw e;
    }
  }

  private void readSince(Instant since) {
    var listed = deliveries.since(since);
    var settled = new HashSet<>(recovered.keepSince(since));
    listed.stream().filter(Delivery::wasTaken).forEach(delivery -> settled.add(delivery.guid()));
    var missed = new ArrayList<>(listed.reversed());
    missed.removeIf(delivery -> !settled.add(delivery.guid()));
    missed.sort(Comparator.comparing(delivery -> !URGENT.matcher(delivery.event()).matches()));
    var left = new ArrayList<Delivery>();
    for (var delivery : missed) {
      if (!recover(delivery)) {
        left.add(delivery);
      }
    }
    // The cursor stays at the oldest that is still owed.
    left.stream()
        .map(Delivery::at)
        .min(Comparator.naturalOrder())
        .or(() -> listed.stream().map(Delivery::at).max(Comparator.naturalOrder()))
        .ifPresent(this::advance);
  }

  private boolean recover(Delivery delivery) {
    try {
      deliveries
          .payload(delivery)
          .ifPresent(payload ->
              dispatcher.submit(events.requestsIn(delivery.event(), delivery.guid(), payload)));
      log.info("Delivery {} was missed, and has been read from GitHub", delivery.guid());
    } catch (IllegalArgumentException e) {
      log.warn("Delivery {} is of no use: {}", delivery.guid(), e.getMessage());
    } catch (GitHubException e) {
      if (e.rateLimit().isPresent() || Thread.currentThread().isInterrupted()) {
        throw e;
      }
      log.warn("Delivery {} is still missed: {}", delivery.guid(), e.getMessage());
      return false;
    }
    recovered.add(delivery.guid(), delivery.at());
    return true;
  }

  private void advance(Instant cursor) {
    marks.move(CURSOR, cursor, cursor);
  }
}
