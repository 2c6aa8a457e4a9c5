package dev.gauntlet.acceptance.suite;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.acceptance.judge.OneByOneGate;
import dev.gauntlet.acceptance.judge.Rulings;
import dev.gauntlet.checks.coverage.FileCoverage;
import dev.gauntlet.checks.reports.ReportException;
import dev.gauntlet.code.Complexity;
import dev.gauntlet.code.Definition;
import dev.gauntlet.code.Language;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.git.Repository;
import dev.gauntlet.git.TooLargeException;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reports the changed functions whose branches are too many for their coverage. */
public record CrapGate(Bench bench, Limits limits) implements OneByOneGate {
  private static final int MOST = 30;

  /** {@code covered} is the share of its measured lines that ran. */
  private record Scored(String path, Complexity function, double covered) {
    double crap() {
      var paths = function.paths();
      return (double) paths * paths * Math.pow(1 - covered, 3) + paths;
    }

    String describe() {
      return String.format(
          Locale.ROOT,
          "%s:%d %s scores %.1f: complexity %d, %.0f%% covered.",
          path,
          function.definition().nameLine(),
          function.definition().name(),
          crap(),
          function.paths(),
          covered * 100);
    }
  }

  @Override
  public boolean decides(Proof proof) {
    return proof instanceof Proof.Scored;
  }

  @Override
  public Optional<String> obstacle(Proof proof) {
    var harness = ((Proof.Scored) proof).harness();
    return harness.coverage() == null
        ? Optional.of("The specification declares no coverage, so nothing was scored")
        : bench.obstacle(harness);
  }

  @Override
  public Rulings judge(Criterion criterion, Change candidate) {
    var harness = ((Proof.Scored) criterion.proof()).harness();
    var coverage = requireNonNull(harness.coverage());
    try (var stage = bench.stage(harness, candidate, candidate.head())) {
      var run = stage.run(coverage.run(), coverage.output(), true);
      var ruling =
          run.passed()
              ? rule(criterion, candidate, stage)
              : criterion.unverified("The coverage run did not pass, so nothing was scored.");
      return new Rulings(
          List.of(ruling),
          List.of(run.asCheck(Secrets.mask(coverage.run()), "at " + candidate.head())),
          List.of());
    }
  }

  private Acceptance.Ruling rule(Criterion criterion, Change candidate, Stage stage) {
    var scored = new ArrayList<Scored>();
    var unparsed = new ArrayList<String>();
    try {
      var measured = stage.measured(candidate.repository(), candidate.head());
      var sources = stage.harness().sources();
      for (var file : candidate.repository().diff(candidate.base(), candidate.head(), limits)) {
        if (sources.test(file.path()) && file.kind() == FileKind.SOURCE && !file.isDeleted()) {
          scores(candidate.repository(), file, measured.get(file.path()))
              .ifPresentOrElse(scored::addAll, () -> unparsed.add(file.path()));
        }
      }
    } catch (ReportException | TooLargeException e) {
      return criterion.unverified(String.valueOf(e.getMessage()));
    }
    var offenders =
        scored.stream()
            .filter(function -> function.crap() > MOST)
            .sorted(comparingDouble(Scored::crap).reversed())
            .map(Scored::describe)
            .toList();
    if (!offenders.isEmpty()) {
      return criterion.ruled(Acceptance.Outcome.FAIL, offenders);
    }
    return unparsed.isEmpty()
        ? criterion.ruled(
            Acceptance.Outcome.PASS,
            List.of(
                "Of %s at %s, none scores above %d."
                    .formatted(
                        Wording.count(scored.size(), "changed function"), candidate.head(), MOST)))
        : criterion.unverified(
            "Branches could not be counted in " + Wording.some(unparsed, 5) + ".");
  }

  /** Of the functions that the change touches; absent where the file cannot be parsed. */
  private static Optional<List<Scored>> scores(
      Repository repository, ChangedFile file, @Nullable FileCoverage coverage) {
    return Language.of(file.path())
        .flatMap(language -> language.complexity(repository.text(file.after()).whole()))
        .map(functions ->
            functions.stream()
                .filter(function -> isTouched(function.definition(), file))
                .map(function ->
                    new Scored(file.path(), function, covered(function.definition(), coverage)))
                .toList());
  }

  /** A removal touches the function that has lines on both sides of the gap. */
  private static boolean isTouched(Definition function, ChangedFile file) {
    return file.edits().stream()
        .anyMatch(
            edit -> edit.newLine() <= function.endLine() && function.nameLine() < edit.newEnd());
  }

  /** None of a file that the report lacks; all of a function with nothing to measure. */
  private static double covered(Definition function, @Nullable FileCoverage file) {
    if (file == null) {
      return 0;
    }
    return IntStream.rangeClosed(function.nameLine(), function.endLine())
        .filter(line -> file.ran(line) || file.missed().contains(line))
        .map(line -> file.ran(line) ? 1 : 0)
        .average()
        .orElse(1);
  }
}
