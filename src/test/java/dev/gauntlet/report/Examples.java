package dev.gauntlet.report;

import dev.gauntlet.result.Comment;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Scope;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Suppression;
import dev.gauntlet.result.Usage;
import java.net.URI;
import java.util.List;
import java.util.stream.IntStream;

/** Ordinary results. */
final class Examples {
  static final String BASE = "b".repeat(40);
  static final String HEAD = "c".repeat(40);
  static final URI REPOSITORY = URI.create("https://github.com/acme/shop");
  static final String THE_REST = "Run `gauntlet review 7` for the whole report.";
  static final Audience PRIVATE = new Audience(REPOSITORY, false, THE_REST, 7);
  static final Audience PUBLIC = new Audience(REPOSITORY, true, THE_REST, 7);

  private Examples() {}

  /** A finding under construction: tests set the fields that matter to them. */
  static final class Draft {
    String path = "src/Cart.java";
    Finding.Side side = Finding.Side.HEAD;
    Finding.State state = Finding.State.NEW;
    Finding.Surface surface = Finding.Surface.IN;
    boolean security;

    Finding finding(Severity severity, String title) {
      return new Finding(
          "f-1",
          path,
          12,
          13,
          side,
          severity,
          0.9,
          title,
          "With no items, `total / count` throws, and checkout answers 500.",
          "correctness-auditor",
          "Nothing guards the division.",
          "  var count = items.size();\n  return total / count;",
          "Return zero for an empty cart.",
          "  var count = items.size();\n  return count == 0 ? 0 : total / count;",
          null,
          Finding.Trigger.CONSTRUCTED,
          surface,
          security,
          state,
          null,
          null,
          Finding.Verification.UNVERIFIED,
          severity == Severity.P3,
          null);
    }
  }

  static Finding finding(Severity severity, String title) {
    return new Draft().finding(severity, title);
  }

  static Finding finding(Severity severity, String title, Finding.State state, String note) {
    return finding(severity, title)
        .known("f-1", state, note, state == Finding.State.DECLINED ? "alice" : null);
  }

  /** One that the public may not see. */
  static Finding exploit(Finding.State state) {
    var draft = new Draft();
    draft.path = "src/Exploit.java";
    draft.security = true;
    draft.surface = Finding.Surface.ADJACENT;
    return draft
        .finding(Severity.P0, "Exploit")
        .known("Exploit", state, "Exploit", "Exploit")
        .at(draft.path, 1, 1, "+Exploit\n");
  }

  static Comment lostBlocker(String title, boolean security) {
    return new Comment(
        "c-1",
        Comment.Reason.UNANCHORED,
        "src/Pay.java",
        null,
        Severity.P1,
        0.8,
        title,
        "A retry charges again.",
        "correctness-auditor",
        security);
  }

  static Suppression suppression(String concern, boolean security) {
    return new Suppression(
        concern,
        "The caller checks it",
        "src/Tax.java",
        4,
        Severity.P2,
        "spec-assessor",
        security,
        null,
        null);
  }

  static List<Coverage> files(int clean, int skipped) {
    return IntStream.range(0, clean + skipped)
        .mapToObj(i ->
            i < clean
                ? new Coverage("src/F" + i + ".java", Coverage.Outcome.CLEAN, null)
                : Coverage.skipped("src/F" + i + ".java", "the model timed out"))
        .toList();
  }

  static Result result(List<Coverage> coverage, Finding... findings) {
    return result(coverage, new Result.Points(List.of(findings), List.of(), List.of()));
  }

  static Result result(List<Coverage> coverage, Result.Points points) {
    var reviewer =
        new Scope.Agent(
            "correctness-auditor", "main", "openai:local", Scope.Status.OK, "Primary", null);
    var scope =
        new Scope(
            "The change against its merge base.",
            "One reviewer read each file.",
            List.of(reviewer),
            List.of(),
            List.of(new Scope.Entry("yarn.lock", "lock file")),
            new Scope.SpotCheck(List.of(), "none"));
    return Result.of(
        BASE, HEAD, scope, coverage, points, new Usage(2, 2, 12_000, 8_000, 900, 8_400, 0, null));
  }
}
