package dev.gauntlet.review.reproduce;

import dev.gauntlet.checks.discovery.Discovery;
import dev.gauntlet.checks.runner.Installation;
import dev.gauntlet.checks.runner.Runner;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Reproduction;
import dev.gauntlet.result.Result;
import dev.gauntlet.review.anchor.Anchors;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.batch.Room;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.FindingIds;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.review.procedure.Procedure;
import dev.gauntlet.review.prompt.Briefing;
import dev.gauntlet.settings.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The step of a review that runs code: the project's checks, and a test for each blocker or claim.
 * It only ever adds to a result.
 *
 * @param files all that changed
 * @param read those that models may read
 */
public record Proof(
    Change change,
    Procedure procedure,
    Plan plan,
    List<ChangedFile> files,
    List<ChangedFile> read,
    Briefing briefing,
    Caller caller,
    Optional<Seat> seat,
    Memory memory,
    FindingIds ids) {
  private static final int MOST_TESTED = 10;

  public Result addTo(Result result, Sandbox sandbox, Consumer<String> progress) {
    var touched =
        files.stream().flatMap(file -> Stream.of(file.oldPath(), file.path())).distinct().toList();
    var steps =
        Discovery.steps(change.repository(), change.base(), touched, plan.settings().checks());
    try (var installation =
        new Installation(sandbox, change.repository(), change.base(), steps, progress)) {
      var checked = result;
      if (!procedure.checksClaims()) {
        var runner =
            new Runner(sandbox, installation, change.base(), change.head(), touched, progress);
        checked =
            result.with(
                RunnerFindings.of(
                    caller.offTheClock(() -> runner.run(steps)), ids, memory.declinesById()));
      }
      if (seat.isEmpty() || read.isEmpty()) {
        return checked;
      }
      var reproducer =
          new Reproducer(
              caller,
              seat.get(),
              memory,
              new Bench(sandbox, installation, change, withheld(touched)));
      var subjects = new Subjects(briefing, read, steps, Room.of(seat.get()));
      var findings = reproduced(checked.findings(), reproducer, subjects, progress);
      var claims =
          procedure.checksClaims()
              ? new Claims(reproducer, subjects, new Anchors(change, read), ids)
                  .check(checked.observations(), findings, progress)
              : new Claims.Checked(checked.observations(), findings);
      return checked.tested(
          claims.findings(), claims.claims(), caller.usage(result.usage().rememberedFiles()));
    }
  }

  private List<Finding> reproduced(
      List<Finding> findings, Reproducer reproducer, Subjects subjects, Consumer<String> progress) {
    var all = new ArrayList<Finding>();
    var tested = 0;
    for (var finding : findings) {
      var subject =
          Optional.of(finding)
              .filter(it -> it.blocks() && !it.byDetector())
              .flatMap(it -> subjects.of(it, !procedure.readsNamedFiles()));
      if (subject.isEmpty()) {
        all.add(finding);
      } else if (++tested > MOST_TESTED) {
        all.add(
            finding.tested(
                Reproduction.untried(
                    "Only the first %d blockers are tested.".formatted(MOST_TESTED))));
      } else {
        progress.accept("Reproducing " + finding.findingId());
        all.add(finding.tested(reproducer.test(subject.get()).reproduction()));
      }
    }
    return all;
  }

  private List<String> withheld(List<String> touched) {
    var settings = plan.settings();
    var moved =
        files.stream()
            .filter(file -> settings.ignores(file.oldPath()) || settings.ignores(file.path()));
    return Stream.concat(
            Stream.concat(change.repository().paths(change.head()).stream(), touched.stream())
                .filter(settings::ignores),
            moved.flatMap(file -> Stream.of(file.oldPath(), file.path())))
        .toList();
  }
}
