package dev.gauntlet.acceptance.suite;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.acceptance.judge.Callers;
import dev.gauntlet.acceptance.judge.OneByOneGate;
import dev.gauntlet.acceptance.judge.Rulings;
import dev.gauntlet.browser.Browser;
import dev.gauntlet.browser.BrowserException;
import dev.gauntlet.browser.Guide;
import dev.gauntlet.browser.Walk;
import dev.gauntlet.checks.sandbox.Network;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.preview.ModelGuide;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.Seat;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A model carries out each procedure in a browser, beside the candidate's server. It is shown that
 * procedure alone.
 */
public record ProcedureGate(Bench bench, Callers callers, Optional<Seat> seat)
    implements OneByOneGate {
  private static final String LOG = ".gauntlet-server-log";
  private static final String ENDED = ".gauntlet-server-status";

  @Override
  public boolean decides(Proof proof) {
    return proof instanceof Proof.Walked;
  }

  @Override
  public Optional<String> obstacle(Proof proof) {
    return seat.isEmpty()
        ? Optional.of("A procedure needs a model, and " + Caller.NO_MODEL)
        : bench.obstacle(((Proof.Walked) proof).harness());
  }

  @Override
  public boolean isJudgement() {
    return true;
  }

  @Override
  public Rulings judge(Criterion criterion, Change candidate) {
    return Rulings.of(walk(criterion, candidate));
  }

  /** Each gets a server of its own, so that none depends on what another left behind. */
  private Acceptance.Ruling walk(Criterion criterion, Change candidate) {
    var procedure = (Proof.Walked) criterion.proof();
    try (var stage = bench.stage(procedure.harness(), candidate, candidate.head())) {
      var files = stage.workspace().files();
      List.of(Probes.READY, LOG, ENDED).forEach(files::delete);
      var serve =
          "(%s) >%s 2>&1; echo $? >%s"
              .formatted(
                  stage.prepared(Probes.start(procedure.harness()) + "wait", true), LOG, ENDED);
      try (var browser = Browser.beside(serve, stage.workspace(), bench.sandbox())) {
        while (browser.isAlive()
            && Stream.of(Probes.READY, ENDED).map(files.root()::resolve).noneMatch(Files::exists)) {
          Thread.sleep(Duration.ofMillis(100));
        }
        // A browser that has died says why in its walk.
        if (!Files.exists(files.root().resolve(ENDED))) {
          var errand =
              Secrets.mask(
                  "Do: %s\nExpect: %s".formatted(procedure.steps(), procedure.expectation()));
          var walk = browser.walk(URI.create(procedure.at()), errand, guide(stage.carriage()));
          bench
              .sandbox()
              .run(stage.workspace(), Stage.shell(procedure.harness().teardown()), Network.OFF);
          return ruling(criterion, walk, candidate, stage.carriage());
        }
      }
      return criterion.ruled(
          stage.text(ENDED).strip().equals(String.valueOf(Probes.HOST_AT_FAULT))
              ? Acceptance.Outcome.UNVERIFIED
              : Acceptance.Outcome.FAIL,
          List.of(
              "The server of %s did not come up.".formatted(candidate.head()),
              Wording.clip(Secrets.mask(stage.carriage().hide(stage.text(LOG))), 4_000)));
    } catch (BrowserException e) {
      return criterion.unverified(String.valueOf(e.getMessage()));
    } catch (InterruptedException e) {
      throw Interrupts.cancelled();
    }
  }

  private Guide guide(Carriage carriage) {
    var model = new ModelGuide(callers.next(), seat.orElseThrow(), "");
    return sight ->
        model.next(
            new Guide.Sight(
                sight.errand(),
                sight.steps().stream().map(carriage::hide).toList(),
                carriage.hide(sight.page()),
                sight.consoleErrors().stream().map(carriage::hide).toList(),
                sight.refused().stream().map(carriage::hide).toList(),
                sight.turnsLeft()));
  }

  private static Acceptance.Ruling ruling(
      Criterion criterion, Walk walk, Change candidate, Carriage carriage) {
    return criterion.ruled(
        switch (walk.result()) {
          case PASS ->
              walk.notes().isBlank() ? Acceptance.Outcome.UNVERIFIED : Acceptance.Outcome.PASS;
          case FAIL -> Acceptance.Outcome.FAIL;
          case SKIPPED -> Acceptance.Outcome.UNVERIFIED;
        },
        Stream.concat(
                walk.steps().stream(),
                Stream.of("At %s: %s".formatted(candidate.head(), walk.notes())))
            .map(carriage::hide)
            .toList());
  }
}
