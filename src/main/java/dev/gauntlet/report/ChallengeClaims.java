package dev.gauntlet.report;

import dev.gauntlet.result.Reproduction;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Wording;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The load-bearing claims of a target, each with what was observed, in plain text. */
record ChallengeClaims(String lead, List<String> lines) {
  private static final Pattern SPEAKS_OF_A_RUN =
      Pattern.compile(
          "(?i)\\b(I|we)('ve| have| also| then)*"
              + " (ran|run|executed|reproduced|tested|benchmarked|measured)\\b|(^|[.;:]"
              + " )(ran|executed|reproduced)\\b|\\b(confirmed|verified|reproduced|checked) by"
              + " (running|executing)\\b");

  static ChallengeClaims of(Result result) {
    var lines =
        result.observations().stream()
            .filter(claim -> !claim.subject().isBlank())
            .map(claim ->
                "Claim: %s %s"
                    .formatted(
                        Wording.sentence(Plain.line(claim.subject())),
                        observed(Plain.line(claim.seen())) + tested(claim.reproduction())))
            .toList();
    if (result.ranSomething()) {
      return new ChallengeClaims(
          lines.isEmpty()
              ? "The reviewer found no load-bearing claim that could be reproduced."
              : "Load-bearing claims. Commands ran in a private copy of the files, on %s:"
                  .formatted(System.getProperty("os.name")),
          lines);
    }
    return new ChallengeClaims(
        lines.isEmpty()
            ? "The reviewer found no load-bearing claim that could be reproduced, and no command"
                + " was run."
            : "Load-bearing claims, checked by reading alone; no command was run:",
        lines);
  }

  private static String tested(@Nullable Reproduction test) {
    if (test == null) {
      return "";
    }
    if (test.outcome() == Reproduction.Outcome.NOT_SHOWN) {
      return " No run settled it. " + Plain.line(test.note());
    }
    var last = test.tries().getLast();
    var output = Objects.toString(last.output(), "");
    return " %s by a run of `%s`, which printed: %s"
        .formatted(
            test.outcome() == Reproduction.Outcome.SHOWN ? "Contradicted" : "Confirmed",
            Plain.line(last.command()),
            output.isEmpty()
                ? "nothing"
                : Plain.line(output.substring(Math.max(0, output.length() - 300))));
  }

  /** A reviewer can run nothing, so what it says of a run is made up. */
  private static String observed(String seen) {
    if (seen.isEmpty() || SPEAKS_OF_A_RUN.matcher(seen).find()) {
      return "Could not be checked here.";
    }
    return (seen.toLowerCase(Locale.ROOT).startsWith("could not be checked") ? "" : "Observed: ")
        + Wording.sentence(seen);
  }
}
