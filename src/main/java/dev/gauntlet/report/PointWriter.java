package dev.gauntlet.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.result.Comment;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Suppression;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Words one finding, comment or suppression.
 *
 * @param quiet sets a line in small print
 */
record PointWriter(Untrusted text, Places places, UnaryOperator<String> quiet) {

  String finding(Finding finding) {
    var path = finding.path();
    var quote = requireNonNullElse(finding.quote(), "");
    var suggestion = requireNonNullElse(finding.suggestion(), "");
    var state = Title.isOpen(finding) ? "" : " (" + finding.state().word() + ")";
    return blocks(
        "### " + finding.severity() + state + " · " + text.phrase(finding.title()),
        path == null ? "" : "In " + places.of(finding, path),
        quote.isBlank()
            ? ""
            : text.fence(extension(requireNonNullElse(path, "")), quote.stripIndent()),
        text.prose(finding.body()),
        finding.recommendation().isBlank()
            ? ""
            : text.proseAfter("**Fix:**", finding.recommendation()),
        suggestion.isBlank() ? "" : text.fence("diff", diff(quote, suggestion)),
        quiet.apply(provenance(finding)));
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

  String comment(Comment comment) {
    var reason =
        switch (comment.reason()) {
          case LOW_CONFIDENCE -> "the reviewer was unsure";
          case UNANCHORED -> "the code that it quotes is not in the file";
          case UNTOUCHED -> "the change does not touch this code";
        };
    var path = comment.path();
    return blocks(
        "### " + comment.severity() + " · " + text.phrase(comment.title()),
        (path == null ? "" : "In " + places.unlinked(path, comment.line()) + ". ")
            + ("Not a finding: " + reason + "."),
        text.prose(comment.body()),
        quiet.apply(source(comment.commentId(), comment.agent(), comment.confidence())));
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

  private String provenance(Finding finding) {
    if (finding.agent().equals(Finding.DETECTOR)) {
      return text.code(finding.findingId()) + " · an exact check, with no model";
    }
    return source(finding.findingId(), finding.agent(), finding.confidence())
        + switch (finding.trigger()) {
          case CONSTRUCTED -> " · traced, not run";
          case REPRODUCED -> " · reproduced";
          case INFERRED -> " · plausible, not traced";
        }
        + (finding.verification() == Finding.Verification.UNVERIFIED ? " · unverified" : "");
  }

  private String source(String id, String agent, double confidence) {
    return String.format(
        Locale.ROOT,
        "%s · %s · confidence %.0f%%",
        text.code(id),
        text.phrase(agent),
        confidence * 100);
  }

  /** The lines that both share at the start and at the end are context. */
  private static String diff(String quote, String suggestion) {
    var before = quote.lines().toList();
    var after = suggestion.lines().toList();
    var head = shared(before, after);
    var removed = before.subList(head, before.size());
    var added = after.subList(head, after.size());
    var tail = shared(removed.reversed(), added.reversed());
    var lines = new ArrayList<String>();
    before.subList(0, head).forEach(line -> lines.add(" " + line));
    removed.subList(0, removed.size() - tail).forEach(line -> lines.add("-" + line));
    added.subList(0, added.size() - tail).forEach(line -> lines.add("+" + line));
    added.subList(added.size() - tail, added.size()).forEach(line -> lines.add(" " + line));
    return String.join("\n", lines);
  }

  private static int shared(List<String> one, List<String> other) {
    var same = 0;
    while (same < Math.min(one.size(), other.size()) && one.get(same).equals(other.get(same))) {
      same++;
    }
    return same;
  }

  private static String extension(String path) {
    return path.substring(path.lastIndexOf('.') + 1);
  }

  private static String blocks(String... blocks) {
    return Stream.of(blocks).filter(block -> !block.isEmpty()).collect(joining("\n\n"));
  }
}
