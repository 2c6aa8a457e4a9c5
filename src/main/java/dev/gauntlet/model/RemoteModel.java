package dev.gauntlet.model;

import dev.failsafe.FailsafeException;
import dev.gauntlet.settings.Route;
import org.jspecify.annotations.Nullable;

/** A model behind an HTTP API. */
record RemoteModel(Route route) implements Model {
  @Override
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
