package dev.gauntlet.acceptance.loop;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.acceptance.contract.Contract;
import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.acceptance.contract.WorkItem;
import dev.gauntlet.acceptance.judge.Acceptor;
import dev.gauntlet.acceptance.judge.Rulings;
import dev.gauntlet.git.Workshop;
import dev.gauntlet.process.Folder;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.Fingerprint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Drives a producer towards a contract, and then holds the integrated work against all of it. */
public final class Loop {
  private final Contract contract;
  private final Producer producer;
  private final int mostAttempts;
  private final Acceptor acceptor;
  private final Consumer<String> progress;
  private final Map<String, Attempts.Ended> ended = new LinkedHashMap<>();
  private String tip = "";

  public Loop(
      Contract contract,
      Producer producer,
      int mostAttempts,
      Acceptor acceptor,
      Consumer<String> progress) {
    this.contract = contract;
    this.producer = producer;
    this.mostAttempts = mostAttempts;
    this.acceptor = acceptor;
    this.progress = progress;
  }

  /** What tells one loop from another. */
  public static String subject(Contract contract, Change origin) {
    return Fingerprint.of(contract, origin.base(), origin.head());
  }

  /**
   * Goes on from whatever {@code folder} holds, and leaves the best candidate in its {@code
   * patches}.
   *
   * @param origin from a commit to the commit or tree on which work begins
   */
  public Acceptance run(Change origin, Path folder, int atOnce) throws IOException {
    var blocked = acceptor.blocked(contract, origin);
    if (blocked.isPresent()) {
      return blocked.get();
    }
    var workshop = new Workshop(folder.resolve("repository.git"), origin.repository());
    try (var repository = workshop.open();
        var journal =
            new Journal(
                folder,
                subject(contract, origin),
                () ->
                    repository
                        .commit(origin.head())
                        .orElseGet(() ->
                            workshop.commit(origin.head(), origin.base(), "Uncommitted work")))) {
      tip = journal.start();
      var attempts =
          new Attempts(
              contract, producer, mostAttempts, acceptor, workshop, repository, journal, progress);
      var schedule = new Schedule(contract.work(), atOnce);
      schedule.run(
          work -> {
            var from = tip;
            var kept = keptBy(work);
            return () -> attempts.run(work, from, kept);
          },
          item -> {
            ended.put(item.work().id(), item);
            tip =
                workshop.commit(
                    workshop.merge(item.from(), tip, item.best()), tip, item.work().outcome());
          });
      workshop.writePatches(journal.start(), tip, new Folder(folder).vacate(Journal.PATCHES));
      progress.accept("Judging the integrated work against the whole contract");
      return conclude(new Change(repository, journal.start(), journal.start(), tip, ""), schedule);
    }
  }

  /** Only what an exact check decides is tried again at every step. */
  private List<Criterion> keptBy(WorkItem work) {
    var own = work.criteria().stream().map(Criterion::id).collect(toSet());
    return ended.values().stream()
        .filter(item -> item.stop().isEmpty())
        .flatMap(item -> item.work().criteria().stream())
        .filter(
            criterion -> criterion.proof() instanceof Proof.Run && !own.contains(criterion.id()))
        .distinct()
        .toList();
  }

  private Acceptance conclude(Change candidate, Schedule schedule) {
    var rulings = acceptor.judgeWhole(contract, candidate);
    var judged = Acceptance.statusOf(rulings.criteria());
    var stops = ended.values().stream().flatMap(item -> item.stop().stream());
    return acceptor.conclude(
        judged == Acceptance.Status.VERIFIED
            ? judged
            : stops.map(Stop::status).min(Comparator.naturalOrder()).orElse(judged),
        rulings,
        candidate,
        nextAction(rulings, judged),
        contract.work().stream().map(work -> reported(work, schedule)).toList(),
        ended.values().stream().flatMap(Attempts.Ended::attempts).toList());
  }

  private String nextAction(Rulings rulings, Acceptance.Status judged) {
    var causes = ended.values().stream().flatMap(Attempts.Ended::causes).collect(joining(" "));
    if (!causes.isEmpty()) {
      return causes;
    }
    return (judged == Acceptance.Status.EXHAUSTED
            ? "Each item of work passed, but the whole does not. "
            : "")
        + Acceptor.nextAction(rulings);
  }

  private Acceptance.Work reported(WorkItem work, Schedule schedule) {
    var item = ended.get(work.id());
    return new Acceptance.Work(
        work.id(),
        work.outcome(),
        work.after(),
        schedule.ranBeside(work),
        item == null ? "not-begun" : item.state());
  }
}
