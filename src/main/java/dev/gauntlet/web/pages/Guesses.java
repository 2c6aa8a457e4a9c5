package dev.gauntlet.web.pages;

import dev.gauntlet.process.Interrupts;
import io.javalin.http.TooManyRequestsResponse;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Lets guesses at a secret through one at a time, and rests after each wrong one. A right one waits
 * its turn as well, or its speed would give it away.
 */
final class Guesses {
  private final Semaphore turn = new Semaphore(1, true);
  private final Duration rest;
  private final Duration longestWait;

  Guesses(Duration rest, Duration longestWait) {
    this.rest = rest;
    this.longestWait = longestWait;
  }

  /** Ends the request with 429 if its turn does not come. */
  boolean admit(boolean right) {
    try {
      if (!turn.tryAcquire(longestWait.toMillis(), TimeUnit.MILLISECONDS)) {
        throw new TooManyRequestsResponse(
            "Too many wrong admin tokens are arriving. Try again later, or have the operator block"
                + " their sender.");
      }
      try {
        if (!right) {
          Thread.sleep(rest);
        }
        return right;
      } finally {
        turn.release();
      }
    } catch (InterruptedException e) {
      throw Interrupts.cancelled();
    }
  }
}
