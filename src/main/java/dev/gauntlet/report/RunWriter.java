package dev.gauntlet.report;

import dev.gauntlet.result.Check;
import dev.gauntlet.result.Reproduction;
import dev.gauntlet.result.Wording;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words what was run: a check, or the tests of a finding. */
record RunWriter(Untrusted text) {
  /** Below what a check run would cut from a block, which would be its end. */
  private static final int OUTPUT_SHOWN = 2_000;

  String check(Check check) {
    var line =
        "- %s%s%s: %s%s.%s"
            .formatted(
                text.code(check.command()),
                check.source() == Check.Source.OBSERVED ? " (observed)" : "",
                check.cwd() == null ? "" : " in " + text.code(check.cwd()),
                check.result().word(),
                check.durationMs() == null
                    ? ""
                    : String.format(Locale.ROOT, " after %.1f s", check.durationMs() / 1000.0),
                check.note() == null ? "" : " " + text.sentence(check.note()));
    var output = check.result() == Check.Outcome.PASS ? "" : output(check.outputTail());
    return line + (output.isEmpty() ? "" : "\n\n" + output);
  }

  /** The test that showed it, in full; of those that showed nothing, what came of each. */
  String reproduction(@Nullable Reproduction reproduction) {
    if (reproduction == null) {
      return "";
    }
    var tries = reproduction.tries();
    if (reproduction.outcome() == Reproduction.Outcome.SHOWN) {
      var last = tries.getLast();
      return String.join(
              "\n\n",
              "**Reproduced.** %s With this as %s:"
                  .formatted(text.sentence(last.note()), text.code(last.path())),
              text.fence(Code.languageOf(last.path()), last.test()),
              text.fence("sh", last.command()),
              output(last.output()))
          .strip();
    }
    var notes =
        Stream.concat(
            tries.stream()
                .map(attempt ->
                    "Tried %s: %s"
                        .formatted(text.code(attempt.command()), text.sentence(attempt.note()))),
            Stream.of(reproduction.note())
                .filter(note -> tries.isEmpty() || !note.equals(tries.getLast().note()))
                .map(text::sentence));
    return notes.collect(
        Collectors.joining(" ", "**Not reproduced,** which does not refute it. ", ""));
  }

  /** Its end, where a tool says what failed. */
  String output(@Nullable String output) {
    if (output == null || output.isBlank()) {
      return "";
    }
    var tail = Wording.tail(output, OUTPUT_SHOWN);
    return text.fence("", tail.equals(output) ? output : "…\n" + tail);
  }
}
