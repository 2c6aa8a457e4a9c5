package dev.gauntlet.app;

import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.result.Result;
import dev.gauntlet.review.Review;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.audit.Arbiter;
import dev.gauntlet.review.audit.AuditWords;
import dev.gauntlet.review.audit.Auditor;
import dev.gauntlet.review.challenge.Challenge;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.review.preview.Previews;
import dev.gauntlet.review.procedure.Procedure;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.store.Memories;
import dev.gauntlet.store.Reviews;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gets the result of one review. Whatever goes wrong becomes a result, so that its check run ends.
 */
public record Engine(
    OperatorSettings operator,
    Reviews reviews,
    Memories memories,
    Allowances allowances,
    Outages outages,
    CiUpdates ci,
    Acceptances acceptances,
    Sandbox sandbox) {
  private static final Logger log = LoggerFactory.getLogger(Engine.class);
  private static final int MOST_UNENDED_TRIES = 3;

  private record Ending(Result result, boolean metOutage) {}

  /** Empty if the watcher called it off. */
  Optional<Result> review(Turn turn, Reviews.Row row, Wish wish, Watcher watcher) {
    if (row.unendedTries() >= MOST_UNENDED_TRIES) {
      return Optional.of(
          turn.notReviewed(
              "The server died %d times during this review, perhaps for lack of memory. Split the change or give the server more, then comment /gauntlet."
                  .formatted(row.unendedTries())));
    }
    return switch (turn.preparation()) {
      // A push can be what kept the head from being fetched, so this is watched too.
      case Preparation.Hindered hindered -> watcher.watch(() -> turn.notReviewed(hindered.cause()));
      case Preparation.Ready ready -> {
        var outsider = !wish.asked() && !turn.repository().mayWrite(turn.pull().author());
        var allowance = allowances.of(turn.address().installationId(), row.key(), outsider);
        yield reviews
            .counting(row.key(), () -> watcher.watch(() -> run(turn, ready, wish, allowance)))
            .map(ending ->
                ending.metOutage
                    ? outages.retryLater(turn, row, wish, ending.result)
                    : ending.result);
      }
    };
  }

  private Ending review(
      Procedure procedure, Turn turn, Preparation.Ready ready, Wish wish, Allowance allowance) {
    var memory = memory(turn, wish, wish.verb().word());
    var change = ready.fetched().change();
    var review =
        new Review(change, procedure, plan(ready, wish, wish.focus()), operator, memory, allowance);
    var result =
        ci.during(
            turn,
            change,
            wish.verb(),
            evidence ->
                evidence.apply(
                    withPreview(review.run(runner(turn), progress(turn)), review, turn, wish)));
    return new Ending(result, review.metOutage());
  }

  private Result withPreview(Result result, Review review, Turn turn, Wish wish) {
    var previews =
        new Previews(
            turn.repository().deployments(),
            sandbox,
            Disk.screenshotsOf(operator.data(), turn.repository().id()));
    return wish.verb() == Verb.REVIEW ? review.walk(result, previews, progress(turn)) : result;
  }

  private Ending audit(Turn turn, Preparation.Ready ready, Wish wish, Allowance allowance) {
    var words = AuditWords.in(wish.focus());
    var change = ready.fetched().change();
    var auditor =
        new Auditor(
            change,
            plan(ready, wish, words.focus()),
            words.request(),
            operator,
            name -> memory(turn, wish, name),
            allowance);
    var result =
        ci.during(
            turn,
            change,
            wish.verb(),
            evidence -> auditor.run(evidence, runner(turn), Arbiter.UNATTENDED, progress(turn)));
    return new Ending(result, auditor.metOutage());
  }

  private Optional<Sandbox> runner(Turn turn) {
    return Optional.of(sandbox).filter(_ -> operator.runner().runsIn(turn.repository().fullName()));
  }

  private static Plan plan(Preparation.Ready ready, Wish wish, String focus) {
    return new Plan(ready.settings(), wish.full() ? Depth.FULL : ready.settings().depth(), focus);
  }

  private Memory memory(Turn turn, Wish wish, String name) {
    return memories.of(turn.topic(), name, Instant.ofEpochMilli(wish.freshSince()));
  }

  private static Consumer<String> progress(Turn turn) {
    return step -> log.debug("{}: {}", turn.address(), step);
  }

  private Ending run(Turn turn, Preparation.Ready ready, Wish wish, Allowance allowance) {
    return Faults.guarded(
        turn,
        () ->
            switch (wish.verb()) {
              case REVIEW -> review(Procedure.REVIEW, turn, ready, wish, allowance);
              case CHALLENGE -> review(Challenge.OF_A_CHANGE, turn, ready, wish, allowance);
              case AUDIT -> audit(turn, ready, wish, allowance);
              case ACCEPT ->
                  new Ending(
                      acceptances.judge(
                          turn, ready.fetched().code(), runner(turn), allowance, progress(turn)),
                      false);
            },
        cause -> new Ending(turn.notReviewed(cause), false));
  }
}
