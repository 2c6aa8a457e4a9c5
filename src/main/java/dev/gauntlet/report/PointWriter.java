package dev.gauntlet.report;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.result.Check;
import dev.gauntlet.result.Comment;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Preview;
import dev.gauntlet.result.Suppression;
import dev.gauntlet.result.Wording;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Words one finding, comment or suppression.
 *
 * @param quiet sets a line in small print
 */
record PointWriter(Untrusted text, Places places, UnaryOperator<String> quiet) {

  /** With all that a coding agent needs: id, place, code, trigger, and what done looks like. */
  String finding(Finding finding) {
    var path = finding.path();
    var language = Code.languageOf(requireNonNullElse(path, ""));
    var quote = requireNonNullElse(finding.quote(), "");
    return blocks(
        "### " + label(finding) + " · " + text.phrase(finding.title()),
        "Finding "
            + text.code(finding.findingId())
            + (path == null ? "" : " in " + places.of(finding, path))
            + "."
            + note(" ", finding),
        path == null && finding.trigger() == Finding.Trigger.REPRODUCED
            ? new RunWriter(text).output(quote)
            : quote.isBlank() ? "" : text.fence(language, quote.stripIndent()),
        text.prose(finding.body()),
        finding.recommendation().isBlank()
            ? ""
            : text.proseAfter("**Fix:**", finding.recommendation()),
        Optional.ofNullable(finding.patch())
            .flatMap(text::patch)
            .orElseGet(() -> suggestion(finding, language)),
        new RunWriter(text).reproduction(finding.reproduction()),
        quiet.apply(provenance(finding)));
  }

  /** A line of the overview. */
  String entry(Finding finding) {
    return "- **%s** · %s".formatted(label(finding), titleAndPlace(finding));
  }

  String fixed(Finding finding) {
    return settled(finding) + note("Evidence: ", finding);
  }

  String declined(Finding finding) {
    var by = finding.declinedBy();
    var reason = note("Reason: ", finding);
    return settled(finding)
        + (by == null ? "" : "Declined by " + text.code(by) + ". ")
        + (reason.isEmpty() ? "No reason was given." : reason);
  }

  static String word(Finding.State state) {
    return state == Finding.State.OPEN ? "still open" : state.word();
  }

  /** One line of a list. */
  String mention(Comment comment) {
    var path = comment.path();
    return "- **%s** · %s%s"
        .formatted(
            comment.severity(),
            text.phrase(comment.title()),
            path == null ? "" : " · " + places.unlinked(path, comment.line()));
  }

  /** Why it is no finding. */
  static String why(Comment comment) {
    return switch (comment.reason()) {
      case LOW_CONFIDENCE -> "the reviewer was unsure";
      case UNANCHORED -> "the code that it quotes is not in the file";
      case UNTOUCHED -> "the change does not touch this code";
    };
  }

  String comment(Comment comment) {
    var path = comment.path();
    return blocks(
        "### " + comment.severity() + " · " + text.phrase(comment.title()),
        (path == null ? "" : "In " + places.unlinked(path, comment.line()) + ". ")
            + ("Not a finding: " + why(comment) + "."),
        text.prose(comment.body()),
        quiet.apply(
            text.code(comment.commentId())
                + " · "
                + source(comment.agent(), comment.confidence())));
  }

  String suppression(Suppression dropped) {
    return "- **%s** · %s · %s · raised by %s. Dropped: %s"
        .formatted(
            dropped.severity(),
            text.phrase(dropped.concern()),
            places.unlinked(dropped.path(), dropped.line() > 0 ? dropped.line() : null),
            text.phrase(dropped.agent()),
            text.sentence(dropped.reason()));
  }

  private static String label(Finding finding) {
    return "%s (%s)"
        .formatted(
            finding.severity(),
            finding.missedEarlier() ? "new, missed earlier" : word(finding.state()));
  }

  private String settled(Finding finding) {
    return "- **%s** · %s · %s. "
        .formatted(finding.severity(), titleAndPlace(finding), text.code(finding.findingId()));
  }

  private String titleAndPlace(Finding finding) {
    var path = finding.path();
    var line = finding.state() == Finding.State.FIXED ? null : finding.line();
    return text.phrase(finding.title()) + (path == null ? "" : " · " + places.unlinked(path, line));
  }

  private String note(String lead, Finding finding) {
    var note = requireNonNullElse(finding.stateNote(), "");
    return note.isBlank() ? "" : lead + text.sentence(note);
  }

  private String suggestion(Finding finding, String language) {
    var code = requireNonNullElse(finding.suggestion(), "");
    return code.isBlank()
        ? ""
        : blocks("In place of the quoted lines:", text.fence(language, code));
  }

  String provenance(Finding finding) {
    if (finding.byDetector()) {
      return "An exact check, with no model";
    }
    if (finding.agent().equals(Check.Source.OBSERVED.word())) {
      return "Observed in CI, with no model";
    }
    if (finding.agent().equals(Check.Source.COVERAGE.word())) {
      return "From coverage reports, with no model";
    }
    if (finding.agent().equals(Preview.AGENT)) {
      return "Seen by a model in the preview · the base was not walked";
    }
    if (finding.agent().equals(Check.Source.RUNNER.word())) {
      return "Run by Gauntlet";
    }
    return source(finding.agent(), finding.confidence())
        + switch (finding.trigger()) {
          case CONSTRUCTED -> " · traced, not run";
          case REPRODUCED -> " · reproduced";
          case INFERRED -> " · plausible, not traced";
        }
        + (finding.verification() == Finding.Verification.UNVERIFIED ? " · unverified" : "");
  }

  private String source(String agent, double confidence) {
    return String.format(
        Locale.ROOT, "Raised by %s · confidence %.0f%%", text.phrase(agent), confidence * 100);
  }

  private static String blocks(String... blocks) {
    return Wording.joined("\n\n", blocks);
  }
}
