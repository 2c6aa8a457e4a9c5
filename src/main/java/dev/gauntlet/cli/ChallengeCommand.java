package dev.gauntlet.cli;

import dev.gauntlet.git.TooLargeException;
import dev.gauntlet.report.ChallengeJson;
import dev.gauntlet.report.ChallengeMarkdown;
import dev.gauntlet.report.ChallengeReport;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Verdict;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.Review;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.challenge.Challenge;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.OperatorSettings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;

@picocli.CommandLine.Command(
    name = "challenge",
    description = "Looks for the strongest reasons not to ship a diff, a document or some files.",
    customSynopsis = {
      "gauntlet challenge [PATH|GLOB...] [--base REF] [--working-tree]",
      "                          [--json] [--out FILE] [--verify] [FOCUS...]"
    },
    footer = {
      "  PATH, GLOB       Files to read whole, in a repository or not.",
      "  --base REF       The commits of REF...HEAD.",
      "  --working-tree   What is not committed. This is the default.",
      "  --json           JSON in place of Markdown.",
      "  --out FILE       Writes the JSON there, and prints only its counts.",
      "  --verify         Tests the claims and the blockers in a sandbox.",
      "  --no-sandbox     Tests them with your own rights. Only for what you trust.",
      "Other words are the focus. From a line that starts with CHARTER on, nothing is",
      "a target or an option, and \"failure model: PATH#heading\" names that section.",
      "Exit status: 0 approve; 1 needs-attention; 2 a target error; 3 incomplete."
    },
    preprocessor = ChallengeCommand.AsTheyCame.class)
final class ChallengeCommand implements Callable<Integer> {
  private final List<String> words = new ArrayList<>();
  private final Shell shell;

  ChallengeCommand(Shell shell) {
    this.shell = shell;
  }

  /** What a word means depends on the label and on the files, so picocli reads none. */
  static final class AsTheyCame implements CommandLine.IParameterPreprocessor {
    @Override
    public boolean preprocess(
        java.util.Stack<String> arguments,
        CommandLine.Model.CommandSpec command,
        CommandLine.Model.ArgSpec none,
        Map<String, Object> info) {
      if (!arguments.isEmpty() && !arguments.peek().matches("-h|--help|-V|--version")) {
        ((ChallengeCommand) command.userObject()).words.addAll(arguments.reversed());
        arguments.clear();
      }
      return false;
    }
  }

  @Override
  public Integer call() throws IOException {
    var folder = shell.folder().toRealPath();
    var arguments = ChallengeArguments.parse(words, folder);
    var operator = OperatorSettings.from(shell.environment());
    var artifact =
        arguments.out().isEmpty()
            ? Optional.<ChallengeArtifact>empty()
            : Optional.of(
                ChallengeArtifact.named(arguments.out().get(), folder, arguments.files().keySet()));
    arguments.warnings().forEach(warning -> tell("warning: " + warning));
    try (var source = new ChallengeTarget(arguments, folder, operator)) {
      var result = review(source, arguments, artifact, operator);
      // The verdict has no value for a failure, and a caller would take any object for a review.
      if (result.verdict() == Verdict.INCOMPLETE) {
        tell(
            "the challenge is incomplete, so there is no verdict. "
                + String.join(" ", result.gaps()));
        return Main.INCOMPLETE;
      }
      var report =
          new ChallengeReport(
              result, !arguments.focus().isEmpty(), arguments.warnings(), source::nameOf);
      if (artifact.isPresent() || arguments.json()) {
        shell.print(
            artifact.map(file -> file.write(report)).orElseGet(() -> ChallengeJson.of(report)));
      } else {
        shell.show(ChallengeMarkdown.of(report));
      }
      return Outcome.statusOf(result);
    } catch (TooLargeException e) {
      tell("nothing was challenged. " + e.getMessage());
      return Main.INCOMPLETE;
    }
  }

  /** Each pass reads the whole target, so nothing is remembered. */
  private Result review(
      ChallengeTarget source,
      ChallengeArguments arguments,
      Optional<ChallengeArtifact> artifact,
      OperatorSettings operator) {
    var target = source.read(artifact.map(ChallengeArtifact::path));
    var challenge =
        new Challenge(
            arguments.charter(), source.failureModel(target), !arguments.files().isEmpty());
    var plan = new Plan(target.settings(), Depth.SMALLEST, arguments.focus());
    var result =
        new Review(target.change(), challenge, plan, operator, Memory.NONE, Allowance.UNLIMITED)
            .run(arguments.runner().forVerifying(operator, shell), shell.err()::println);
    if (!result.hasScope()) {
      throw new TargetException(
          "There is nothing to challenge: "
              + arguments
                  .base()
                  .map(ref ->
                      "HEAD adds nothing to " + ref + ". Check the base, or add --working-tree")
                  .orElse(
                      "the working tree has no uncommitted change. Name files, or give --base"
                          + " REF"));
    }
    if (result.coverage().isEmpty() && result.verdict() == Verdict.APPROVE) {
      throw new TargetException(
          "There is nothing to challenge, as every file is excluded: "
              + Wording.some(
                  result.scope().filesExcluded().stream()
                      .map(file -> "%s (%s)".formatted(source.nameOf(file.path()), file.note()))
                      .toList(),
                  5));
    }
    return result;
  }

  private void tell(String text) {
    shell.tell("gauntlet: " + text);
  }
}
