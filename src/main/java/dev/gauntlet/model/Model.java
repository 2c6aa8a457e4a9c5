package dev.gauntlet.model;

import dev.gauntlet.settings.Route;
import org.jspecify.annotations.Nullable;

/** A model that answers stateless requests for JSON. Safe to share between threads. */
public interface Model {
  /** Cheap: nothing is opened before the first call. */
  static Model at(Route route) {
    return new RemoteModel(route);
  }

  Route route();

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
  <T> Answer<T> ask(Prompt prompt, AnswerFormat<T> format, @Nullable Runnable whenBegun)
      throws InterruptedException;
}
