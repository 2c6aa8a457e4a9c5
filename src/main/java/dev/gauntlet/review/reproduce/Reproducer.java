package dev.gauntlet.review.reproduce;

import dev.gauntlet.git.GitException;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.result.Reproduction;
import dev.gauntlet.result.Reproduction.Outcome;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.ask.Question;
import dev.gauntlet.review.ask.Reply;
import dev.gauntlet.review.batch.Room;
import dev.gauntlet.review.change.Fingerprint;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.Seat;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Has a model write a test, twice at most. Tests are remembered; what they show never is. */
record Reproducer(Caller caller, Seat seat, Memory memory, Bench bench) {
  private static final int TRIES = 2;

  /**
   * Something to put to the test.
   *
   * @param identity the same for as long as a remembered test still fits
   * @param underTest as for {@link Script#flaws}
   * @param settledBy the outcomes after which there is no second try
   */
  record Subject(
      Prompt prompt,
      String identity,
      List<String> underTest,
      boolean againstBase,
      Set<Outcome> settledBy) {}

  /** {@code quote} is where the model says that a claim stands; it may be empty. */
  record Tested(Reproduction reproduction, String quote) {}

  Tested test(Subject subject) {
    var unavailable = bench.sandbox().whyUnavailable();
    if (unavailable.isPresent()) {
      return new Tested(Reproduction.untried(unavailable.get()), "");
    }
    var tries = new ArrayList<Reproduction.Try>();
    while (true) {
      var key =
          Fingerprint.of(
              subject.prompt.system(),
              Fingerprint.of(seat),
              subject.identity,
              tries.stream().map(Reproduction.Try::test).toList());
      var script = memory.recall(List.of(key), Script.class).get(key);
      if (script == null) {
        switch (caller.ask(seat, question(subject, tries))) {
          case Reply.Failed<Script> failed -> {
            return gaveUp("The model gave no test: " + failed.cause(), tries);
          }
          case Reply.Given<Script> given -> script = given.value().masked();
        }
        memory.remember(Map.of(key, script));
      }
      if (script.givesUp()) {
        return gaveUp("The model sees no way to test it here: " + script.impossible(), tries);
      }
      var trial = trial(script, subject);
      tries.add(
          new Reproduction.Try(
              script.path(), script.test(), script.command(), trial.output(), trial.note()));
      if (tries.size() == TRIES || subject.settledBy.contains(trial.outcome())) {
        return new Tested(
            new Reproduction(trial.outcome(), trial.note(), tries),
            Objects.toString(script.quote(), ""));
      }
    }
  }

  private static Tested gaveUp(String why, List<Reproduction.Try> tries) {
    return new Tested(new Reproduction(Outcome.NOT_SHOWN, Wording.sentence(why), tries), "");
  }

  private Bench.Trial trial(Script script, Subject subject) {
    var flaws = flaws(script, subject);
    try {
      return flaws.isEmpty()
          ? caller.offTheClock(() -> bench.run(script, subject.againstBase))
          : new Bench.Trial(Outcome.NOT_SHOWN, "Not run. " + String.join(" ", flaws), null);
    } catch (GitException | UncheckedIOException e) {
      return new Bench.Trial(
          Outcome.NOT_SHOWN,
          "The workspace could not be set up: " + Secrets.mask(String.valueOf(e.getMessage())),
          null);
    }
  }

  private Question<Script> question(Subject subject, List<Reproduction.Try> tries) {
    var prompt = subject.prompt;
    var room = Room.of(seat);
    for (var earlier : tries) {
      prompt =
          prompt.followedBy(
              Listing.prose(
                      "YOUR FIRST TEST",
                      String.join("\n", earlier.command(), earlier.path(), earlier.test()),
                      room.lookups())
                  + Listing.prose(
                      "WHAT CAME OF IT",
                      earlier.note() + "\n" + Objects.toString(earlier.output(), ""),
                      room.lookups()));
    }
    return Question.checked(prompt, Script.FORMAT, script -> flaws(script, subject));
  }

  private List<String> flaws(Script script, Subject subject) {
    var change = bench.change();
    return script.flaws(
        path ->
            change.repository().has(change.head(), path)
                || change.repository().has(change.base(), path),
        subject.underTest);
  }
}
