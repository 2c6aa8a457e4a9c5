package dev.gauntlet.review.evidence;

import static dev.gauntlet.result.Wording.count;
import static dev.gauntlet.result.Wording.some;

import dev.gauntlet.checks.coverage.LineCoverage;
import dev.gauntlet.code.Language;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.FindingIds;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The added lines that no test ran, going by coverage reports on the head. */
final class PatchCoverage {
  private static final int MOST_NAMED = 8;
  private static final int MOST_QUOTED = 8;
  private static final int MOST_FINDINGS = 200;

  /** Source by its ending, which tools run to set a build up and never measure. */
  private static final Pattern TOOLING =
      Pattern.compile(
          "(^|/)(\\.[^/]*|setup\\.py|noxfile\\.py|conf\\.py|build\\.rs|[^/]*\\.(config|conf)\\.[cm]?[jt]s|[^/]*\\.d\\.[cm]?ts|[^/]*\\.gradle\\.kts)$");

  private final List<AddedLines> files = new ArrayList<>();
  private final List<String> doubts = new ArrayList<>();

  /** {@code shifted} tells the files that had other lines where they were measured. */
  PatchCoverage(
      Change change,
      List<ChangedFile> changed,
      LineCoverage coverage,
      Predicate<ChangedFile> shifted) {
    var languages =
        coverage.paths().stream().flatMap(PatchCoverage::endingsLike).collect(Collectors.toSet());
    for (var file : changed) {
      var path = file.path();
      if (FileKind.isTest(path) || !file.isRegular() || file.addedLines().findAny().isEmpty()) {
        continue;
      }
      var measured = coverage.of(path);
      if (measured.isPresent()) {
        var text = change.repository().text(file.after());
        if (shifted.test(file)) {
          doubts.add(path + " (CI measured it merged with a newer base)");
        } else if (measured.get().lastLine() > text.lines().size() + 1) {
          doubts.add(path + " (the report is of a longer file)");
        } else {
          files.add(AddedLines.measured(file, text, measured.get()));
        }
      } else if (coverage.isAmbiguous(path)) {
        doubts.add(path + " (a report's path fits several files)");
      } else if (file.kind() == FileKind.SOURCE
          && languages.contains(FileKind.ending(path))
          && !TOOLING.matcher(path).find()) {
        files.add(AddedLines.unmeasured(file, change.repository().text(file.after())));
      } else if (Language.of(path).isPresent() && !TOOLING.matcher(path).find()) {
        doubts.add(path + " (no report is of its language)");
      }
    }
  }

  Check check() {
    var executable = files.stream().mapToInt(AddedLines::executable).sum();
    var ran = files.stream().mapToInt(AddedLines::ran).sum();
    var tally =
        executable > 0
            ? String.format(
                Locale.ROOT,
                "Tests ran %,d of %s.",
                ran,
                count(executable, "executable added line"))
            : doubts.isEmpty() ? "The change adds no executable line." : "";
    var note =
        Stream.concat(Stream.of(tally), details())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" "));
    var outcome =
        ran < executable
            ? Check.Outcome.FAIL
            : executable > 0
                ? Check.Outcome.PASS
                : doubts.isEmpty() ? Check.Outcome.NOT_APPLICABLE : Check.Outcome.SKIPPED;
    return new Check("patch coverage", outcome, Check.Source.COVERAGE, note);
  }

  private Stream<String> details() {
    var missed =
        files.stream()
            .filter(AddedLines::measured)
            .flatMap(file -> file.missed().stream().map(run -> file.path() + ":" + span(run)));
    var unmeasured =
        files.stream()
            .filter(file -> !file.measured() && file.executable() > 0)
            .map(AddedLines::path);
    var partial =
        files.stream()
            .flatMap(file -> file.partial().stream().map(line -> file.path() + ":" + line));
    return Stream.of(
        listed("Not run", missed),
        listed("Unmeasured, as no report has them", unmeasured),
        listed("Partial branches", partial),
        listed("Not judged", doubts.stream()));
  }

  List<Finding> findings(FindingIds ids) {
    return Stream.concat(
            files.stream()
                .flatMap(file ->
                    file.missed().stream()
                        .map(run ->
                            finding(
                                file.measured() ? missed(run) : unmeasured(run), file, run, ids))),
            files.stream()
                .filter(file -> !file.partial().isEmpty())
                .map(file ->
                    finding(partial(file.partial()), file, file.partial().subList(0, 1), ids)))
        .limit(MOST_FINDINGS)
        .toList();
  }

  private static Fact missed(List<Integer> run) {
    return fact(
        Severity.P2,
        "No test runs " + count(run.size(), "added line"),
        "The change adds %s %s, and no test reaches %s."
            .formatted(
                run.size() == 1 ? "line" : "lines", span(run), run.size() == 1 ? "it" : "them"),
        "Add a test that reaches this code, or say why it needs none.");
  }

  private static Fact unmeasured(List<Integer> lines) {
    return fact(
        Severity.P2,
        "This file is unmeasured: no coverage report has it",
        "Other files of its language were measured, so probably no test loads it. The change adds %s to it."
            .formatted(count(lines.size(), "executable line")),
        "Add a test that loads this file, or include the file in the measurement.");
  }

  private static Fact partial(List<Integer> lines) {
    return fact(
        Severity.P3,
        "Partial branches on " + count(lines.size(), "added line"),
        "Tests run %s %s, but never take one of the branches there."
            .formatted(
                lines.size() == 1 ? "line" : "lines",
                some(lines.stream().map(String::valueOf).toList(), 20)),
        "Add a test for the other side of each condition.");
  }

  private static Fact fact(Severity severity, String title, String body, String recommendation) {
    return new Fact(
        Check.Source.COVERAGE,
        severity,
        title,
        body,
        "The coverage reports, merged, were compared with the added lines.",
        recommendation);
  }

  private static Finding finding(Fact fact, AddedLines file, List<Integer> lines, FindingIds ids) {
    var code = file.text().lines().subList(lines.getFirst() - 1, lines.getLast());
    // A file stays unmeasured for one reason, whatever is added to it.
    var identity = file.measured() ? fact.severity() + String.join("\n", code) : "unmeasured";
    var quote = Wording.firstLines(code, MOST_QUOTED, 300);
    return fact.finding(
        ids.next(file.path(), "coverage " + identity),
        file.path(),
        lines.getFirst(),
        lines.getLast(),
        quote);
  }

  private static Stream<String> endingsLike(String path) {
    return Language.of(path)
        .map(language ->
            language.familyEndings().stream()
                .filter(ending -> Language.of("." + ending).isPresent()))
        .orElseGet(() -> Stream.of(FileKind.ending(path)));
  }

  private static String span(List<Integer> run) {
    return run.size() == 1 ? run.getFirst().toString() : run.getFirst() + "-" + run.getLast();
  }

  private static String listed(String label, Stream<String> items) {
    var all = items.toList();
    return all.isEmpty() ? "" : label + ": " + some(all, MOST_NAMED) + ".";
  }
}
