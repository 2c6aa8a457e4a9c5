package dev.gauntlet.acceptance.loop;

import static java.util.Comparator.comparingLong;

import dev.gauntlet.acceptance.contract.Contract;
import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.PathSet;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.acceptance.contract.WorkItem;
import dev.gauntlet.acceptance.judge.Acceptor;
import dev.gauntlet.acceptance.judge.Rulings;
import dev.gauntlet.git.GitException;
import dev.gauntlet.git.Repository;
import dev.gauntlet.git.Workshop;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.process.Scratch;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Produces and judges one item of work until it passes, or a stop rule holds. */
record Attempts(
    Contract contract,
    Producer producer,
    int most,
    Acceptor acceptor,
    Workshop workshop,
    Repository repository,
    Journal journal,
    Consumer<String> progress) {

  /** {@code best} is the tree to go on with. */
  record Ended(WorkItem work, String from, String best, List<Step> steps, Optional<Stop> stop) {
    String state() {
      return stop.map(why -> why.status().word().toLowerCase(Locale.ROOT)).orElse("done");
    }

    Stream<Acceptance.Attempt> attempts() {
      return IntStream.range(1, steps.size())
          .mapToObj(number -> steps.get(number).asAttempt(work, number));
    }

    /** Why it stopped, as a sentence under its id. */
    Stream<String> causes() {
      return stop.stream().map(why -> work.id() + ": " + Wording.sentence(why.cause()));
    }
  }

  /** {@code kept} are the criteria of finished work, which this item must not break. */
  Ended run(WorkItem work, String tip, List<Criterion> kept) throws IOException {
    // Steps hold while the paths that the item may write are as they were when it began.
    var saved =
        journal
            .of(work)
            .filter(item ->
                repository.paths(item.from(), tip).stream().noneMatch(work.writes().rooted()));
    var from = saved.map(Journal.Item::from).orElse(workshop.treeOf(tip));
    var criteria = Stream.concat(work.criteria().stream(), kept.stream()).toList();
    var steps =
        new ArrayList<>(
            saved
                .map(Journal.Item::steps)
                .orElseGet(() -> List.of(new Step(from, true, baseline(criteria, from), ""))));
    var resumedAt = steps.size();
    var clone = Scratch.create("gauntlet-producer");
    try {
      while (!isDone(steps)) {
        // Whoever runs a stalled loop again has had the chance to mend its producer.
        var isFresh = steps.size() == resumedAt && steps.size() <= most;
        var stop = isFresh ? Optional.<Stop>empty() : Stop.after(steps, most);
        if (stop.isPresent()) {
          return ended(work, from, steps, stop);
        }
        var parent = commitOf(Step.lastAllowed(steps).tree());
        var ending = produce(work, kept, steps, parent, clone.root());
        criteria.stream()
            .flatMap(criterion -> criterion.proof().report().stream())
            .distinct()
            .filter(report -> !repository.has(from, report))
            .forEach(clone::delete);
        var step =
            step(
                work, criteria, from, Files.createDirectories(clone.root()), parent, ending.note());
        if (ending.obstacle().isPresent() && !step.passes()) {
          // Not recorded, so that the loop can resume once the obstacle is gone.
          return ended(
              work,
              from,
              steps,
              ending.obstacle().map(cause -> new Stop(Acceptance.Status.BLOCKED, cause)));
        }
        if (Thread.currentThread().isInterrupted()) {
          // Ctrl-C also reaches the commands, and their death is no failure of the attempt.
          throw Interrupts.cancelled();
        }
        steps.add(step);
        journal.record(work, new Journal.Item(from, List.copyOf(steps)));
        progress.accept(
            work.id()
                + (step.passes()
                    ? ": nothing fails"
                    : ": " + Wording.some(step.failed(), 5) + " failed"));
      }
      return ended(work, from, steps, Optional.empty());
    } finally {
      clone.delete();
    }
  }

  private Producer.Ending produce(
      WorkItem work, List<Criterion> kept, List<Step> steps, String parent, Path clone)
      throws IOException {
    var number = steps.size();
    progress.accept("%s: attempt %d of %d".formatted(work.id(), number, most));
    workshop.checkOut(parent, clone);
    var brief =
        Files.writeString(
            journal.fileOf(work, number, ".brief.md"),
            ProducerBrief.of(work, kept, protectedFrom(work), steps));
    return producer.run(clone, brief, journal.fileOf(work, number, ".log"));
  }

  private PathSet protectedFrom(WorkItem work) {
    return contract.protectedPaths().with(work.alsoProtected());
  }

  /** What nobody could verify at the start still gets one attempt. */
  private static boolean isDone(List<Step> steps) {
    return steps.size() == 1
        ? Acceptance.statusOf(steps.getFirst().rulings().criteria()) == Acceptance.Status.VERIFIED
        : steps.getLast().passes();
  }

  private Step step(
      WorkItem work,
      List<Criterion> criteria,
      String from,
      Path clone,
      String parent,
      String note) {
    String tree;
    try {
      tree = workshop.snapshot(clone, parent);
    } catch (GitException e) {
      return thrownAway(
          workshop.treeOf(parent), "What it left cannot be committed: " + e.getMessage(), note);
    }
    var forbidden = protectedFrom(work).anywhere().or(work.writes().rooted().negate());
    var trespasses = repository.paths(from, tree).stream().filter(forbidden).toList();
    return trespasses.isEmpty()
        ? new Step(tree, true, judge(criteria, tree), note)
        : thrownAway(
            tree,
            "It wrote to "
                + Wording.some(trespasses, 10)
                + ", which is protected or outside its write set",
            note);
  }

  private static Step thrownAway(String tree, String why, String note) {
    return new Step(
        tree,
        false,
        Acceptor.trespass(Wording.sentence(why) + " The attempt was thrown away."),
        note);
  }

  /** A critic has nothing to read yet. */
  private Rulings baseline(List<Criterion> criteria, String tree) {
    Predicate<Criterion> isRead = criterion -> criterion.proof() instanceof Proof.Critic;
    return judge(criteria.stream().filter(isRead.negate()).toList(), tree)
        .plus(
            Rulings.unverified(
                criteria.stream().filter(isRead).toList(), "Not judged before the first attempt."));
  }

  private Rulings judge(List<Criterion> criteria, String tree) {
    return acceptor.judge(
        criteria, new Change(repository, journal.start(), journal.start(), commitOf(tree), ""));
  }

  private String commitOf(String tree) {
    return workshop.commit(tree, journal.start(), "Work in progress");
  }

  /** The best step passes most; among equals it is the latest. */
  private static Ended ended(WorkItem work, String from, List<Step> steps, Optional<Stop> stop) {
    var best =
        stop.isEmpty()
            ? steps.getLast()
            : steps.reversed().stream()
                .filter(Step::allowed)
                .max(comparingLong(Step::passed))
                .orElseThrow();
    return new Ended(work, from, best.tree(), steps, stop);
  }
}
