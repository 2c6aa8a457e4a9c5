package dev.gauntlet.bench;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.cli.Shell;
import dev.gauntlet.git.Checkout;
import dev.gauntlet.git.GitException;
import dev.gauntlet.git.TooLargeException;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Scope;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.Review;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.review.panel.Persona;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.SettingsException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "quality",
    description =
        "Reviews changes with known defects, has a judge match findings to them, and prints the"
            + " scores.",
    footer =
        "%nGAUNTLET_JUDGE_MODEL, GAUNTLET_JUDGE_MODEL_KEY and GAUNTLET_JUDGE_MODEL_URL set the"
            + " judge, or GAUNTLET_JUDGE_CONFIG. Default: the model that reviews.")
final class QualityBench implements Callable<Integer> {
  private static final String JUDGE_PREFIX = "GAUNTLET_JUDGE_";

  @Parameters(index = "0", paramLabel = "CASES", description = "The cases file.")
  private Path casesFile;

  @Parameters(
      index = "1",
      paramLabel = "REPOSITORIES",
      description = "A folder with a clone of each case's repository, as OWNER/NAME or NAME.")
  private Path repositories;

  @Option(
      names = "--records",
      paramLabel = "DIR",
      description = "Where finished steps are kept. Default: bench/MODEL in the data folder.")
  private Path records;

  @Option(names = "--only", split = ",", paramLabel = "ID", description = "Just these cases.")
  private List<String> only = List.of();

  @Option(names = "--depth", paramLabel = "smallest|full", description = "As for gauntlet review.")
  private Depth depth;

  @Option(names = "--at-once", paramLabel = "N", description = "Cases in flight. Default: 4.")
  private int atOnce = 4;

  private final Shell shell;

  QualityBench(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() {
    var operator = OperatorSettings.from(shell.environment());
    var judge = new Judge(judgeSettings().orElse(operator));
    var model = modelOf(operator, Persona.FOR_CODE);
    var folder =
        records != null
            ? shell.folder().resolve(records)
            : operator
                .createDataFolder()
                .resolve("bench")
                .resolve(fileName(model + (depth == Depth.FULL ? "-full" : "")));
    shell.err().println("Finished steps are kept in " + folder + ". Remove it to measure afresh.");
    var cases = CasesFile.read(shell.folder().resolve(casesFile), only);
    var scores =
        Interrupts.inParallel(
                Math.max(1, atOnce),
                cases.stream()
                    .<Callable<Optional<Score>>>map(
                        each -> () -> attempt(each, operator, judge, folder))
                    .toList())
            .stream()
            .flatMap(Optional::stream)
            .toList();
    shell
        .out()
        .printf(
            "%d of %s, reviewed by %s and model-judged by %s.%n%n%s",
            scores.size(),
            Wording.count(cases.size(), "case"),
            model,
            modelOf(judge.settings(), Persona.VERIFIER),
            ScoreTable.of(scores));
    shell.out().flush();
    return scores.size() == cases.size() ? 0 : 3;
  }

  private Optional<Score> attempt(
      Case subject, OperatorSettings operator, Judge judge, Path folder) {
    var saved = new Records(folder.resolve(fileName(subject.id())));
    var judged = fileName(modelOf(judge.settings(), Persona.VERIFIER)) + ".json";
    try (var repository =
        Checkout.at(subject.repositoryIn(shell.folder().resolve(repositories))).repository()) {
      var change = subject.change(repository);
      var reviewed =
          saved.once(
              "findings.json",
              Reviewed.class,
              () ->
                  Reviewed.of(
                      saved.once("result.json", Result.class, () -> review(change, operator))));
      var matches =
          saved.once(
              "matches-" + judged, Judge.Matches.class, () -> judge.match(subject, reviewed));
      var score =
          new Score(
              subject,
              reviewed,
              matches,
              saved.once(
                  "audit-" + judged,
                  Judge.Audit.class,
                  () -> judge.audit(change, reviewed, matches)));
      shell
          .err()
          .printf(
              "%s: %d of %s found, by %s%n",
              subject.id(),
              score.matchedLabels(true),
              Wording.count(subject.defects().size(), "label"),
              Wording.count(score.findings(true), "finding"));
      return Optional.of(score);
    } catch (CaseFailed | GitException | TooLargeException | SettingsException e) {
      shell.err().println(subject.id() + " is not scored: " + e.getMessage());
      return Optional.empty();
    }
  }

  /** An outage says nothing about the reviewer; a gap of its own making counts against it. */
  private Result review(Change change, OperatorSettings operator) {
    var settings = operator.defaults();
    var result =
        new Review(
                change,
                new Plan(settings, requireNonNullElse(depth, settings.depth()), ""),
                operator,
                Memory.NONE,
                Allowance.UNLIMITED)
            .run(_ -> {});
    var failed =
        result.scope().agents().stream()
            .filter(agent -> agent.status() == Scope.Status.FAILED)
            .findFirst();
    if (failed.isPresent()) {
      throw new CaseFailed("the " + failed.get().persona() + " failed: " + failed.get().note());
    }
    return result;
  }

  private Optional<OperatorSettings> judgeSettings() {
    var variables = new HashMap<>(shell.environment().variables());
    var own = variables.keySet().stream().filter(name -> name.startsWith(JUDGE_PREFIX)).toList();
    variables
        .keySet()
        .removeIf(name -> name.startsWith("GAUNTLET_MODEL") || name.equals("GAUNTLET_CONFIG"));
    own.forEach(name ->
        variables.put("GAUNTLET_" + name.substring(JUDGE_PREFIX.length()), variables.get(name)));
    return own.isEmpty()
        ? Optional.empty()
        : Optional.of(OperatorSettings.from(new Environment(variables)));
  }

  private static String modelOf(OperatorSettings settings, String persona) {
    return settings
        .seatFor(persona)
        .orElseThrow(() ->
            new SettingsException(
                "The benchmark needs a model to review and one to judge: " + Caller.NO_MODEL))
        .route()
        .toString();
  }

  private static String fileName(String name) {
    return name.replaceAll("[^\\w.-]|^\\.", "-");
  }
}
