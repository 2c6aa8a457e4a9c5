package dev.gauntlet.app;

import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.Repositories;
import dev.gauntlet.store.Request;
import java.time.Duration;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;

/** Brings a job to each review that was left open, so that its check run is closed. */
public record Orphans(Repositories repositories, Inbox<Cause> inbox, InstantSource clock)
    implements Runnable {
  /** By then GitHub has marked the check run as stale. */
  private static final Duration STALE = Duration.ofDays(14);

  @Override
  public void run() {
    var now = clock.instant();
    // The key lets a review that cannot be closed be tried once an hour.
    var hour = now.truncatedTo(ChronoUnit.HOURS);
    inbox.receive(
        repositories.orphans(now.minus(STALE)).stream()
            .map(orphan ->
                new Request<Cause>(
                    "orphan-" + orphan.review() + "-" + hour,
                    orphan.address(),
                    now,
                    new Cause.LeftOpen(orphan.review(), orphan.head())))
            .toList());
  }
}
