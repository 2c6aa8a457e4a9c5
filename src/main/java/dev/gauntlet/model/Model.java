package dev.gauntlet.model;

import dev.failsafe.FailsafeException;
import dev.gauntlet.settings.Route;
import org.jspecify.annotations.Nullable;

/** A model that answers stateless requests for JSON. Safe to share between threads. */
public record Model(Route route) {

  /**
   * Asks once, retrying only what never produced an answer. A fault of the model or the network is
   * returned, never thrown.
   *
   * @param whenBegun given only when other calls wait to share this one's cached prefix. Where the
   *     route streams, it runs on the calling thread as soon as the answer has begun. It runs at
   *     most once, and perhaps never.
   * @throws InterruptedException if the calling virtual thread is interrupted, which cancels the
   *     call
   */
  public <T> Answer<T> ask(Prompt prompt, AnswerFormat<T> format, @Nullable Runnable whenBegun)
      throws InterruptedException {
    var question = new Question(route, prompt, format, whenBegun);
    try {
      return Retries.of(question::attempt).judge(route, prompt, format);
    } catch (Fault | FailsafeException e) {
      // An interrupt shows as a closed socket, or as a pause between attempts that ended early.
      if (Thread.interrupted()) {
        throw new InterruptedException("The call to " + route + " was cancelled");
      }
      if (e instanceof Fault fault) {
        return fault.answer();
      }
      throw e;
    }
  }
}
