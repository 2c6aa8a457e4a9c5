package dev.gauntlet.report;

import static dev.gauntlet.result.Wording.count;
import static java.util.Comparator.comparing;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Scope;
import dev.gauntlet.result.Suppression;
import dev.gauntlet.result.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a challenge says, as plain text for its Markdown and its JSON alike.
 *
 * @param result one that has a verdict
 * @param names gives a file the name by which the user knows it
 */
public record ChallengeReport(
    Result result, boolean hadFocus, List<String> warnings, UnaryOperator<String> names) {
  /** How a reviewer is told to start the reasoning of what the focus surfaced. */
  private static final Pattern FROM_FOCUS = Pattern.compile("(?i)from the focus:");

  private static final int MOST_NAMED = 10;

  /** A sentence, and the list that it introduces. */
  record Paragraph(String text, List<String> items) {
    Paragraph(String text) {
      this(text, List.of());
    }
  }

  String verdict() {
    return blocking().isEmpty() ? "approve" : "needs-attention";
  }

  List<Finding> findings() {
    return result.findings().stream().sorted(comparing(Finding::severity)).toList();
  }

  List<Finding> blocking() {
    return findings().stream().filter(Finding::blocks).toList();
  }

  List<Finding> notes() {
    return findings().stream().filter(not(Finding::blocks)).toList();
  }

  /** Only an ADR or the failure model suppresses. The summary tells of other drops. */
  List<Suppression> suppressions() {
    return result.suppressions().stream().filter(Suppression::wasSettled).toList();
  }

  static String severity(Finding finding) {
    return switch (finding.severity()) {
      case P0 -> "critical";
      case P1 -> "high";
      case P2 -> "medium";
      case P3 -> "low";
    };
  }

  static String reasoning(Finding finding) {
    return finding.reasoning().isBlank()
        ? "The reviewer gave none beside the body."
        : finding.reasoning();
  }

  /** With its tests, for which the JSON has no field. */
  static String body(Finding finding) {
    return (finding.body()
            + "\n\n"
            + new RunWriter(Untrusted.whole()).reproduction(finding.reproduction()))
        .strip();
  }

  List<Paragraph> summary() {
    var claims = ChallengeClaims.of(result);
    var lists =
        Stream.of(
                new Paragraph("The review has gaps:", result.gaps()),
                new Paragraph("Warnings:", warnings),
                new Paragraph("Raised, but not reported as findings:", setAside()))
            .filter(list -> !list.items.isEmpty());
    return Stream.concat(
            Stream.of(
                new Paragraph(claims.lead(), claims.lines()),
                new Paragraph((assessment() + " " + focus()).strip()),
                new Paragraph(method())),
            lists)
        .toList();
  }

  List<String> nextSteps() {
    var steps = new ArrayList<String>();
    blocking()
        .forEach(finding ->
            steps.add(
                finding.recommendation().isBlank()
                    ? "Resolve: " + finding.title()
                    : finding.recommendation()));
    if (!notes().isEmpty()) {
      steps.add(
          "Fix, defer or reject the "
              + (notes().size() == 1 ? "note" : count(notes().size(), "note"))
              + ".");
    }
    if (!blocking().isEmpty()) {
      steps.add("Then run the challenge again.");
    }
    return steps;
  }

  private String assessment() {
    var notes = notes().isEmpty() ? "" : ", with " + count(notes().size(), "note");
    return blocking().isEmpty()
        ? "Nothing that was found stands in the way of shipping" + notes + "."
        : Wording.sentence(
            "Do not ship yet: %s%s. The worst: %s"
                .formatted(
                    count(blocking().size(), "blocking finding"),
                    notes,
                    blocking().getFirst().title()));
  }

  private String focus() {
    if (!hadFocus || result.findings().isEmpty()) {
      return hadFocus ? "The focus surfaced no finding." : "";
    }
    return "Surfaced by the focus: %s. Found independently: %s."
        .formatted(titles(true), titles(false));
  }

  static boolean isFromFocus(Finding finding) {
    return FROM_FOCUS.matcher(finding.reasoning()).find();
  }

  private String titles(boolean fromFocus) {
    var titles =
        result.findings().stream()
            .filter(finding -> isFromFocus(finding) == fromFocus)
            .map(finding -> "\"" + finding.title() + "\"")
            .toList();
    return titles.isEmpty() ? "none" : Wording.some(titles, MOST_NAMED);
  }

  private String method() {
    var scope = result.scope();
    var excluded =
        scope.filesExcluded().stream()
            .map(file -> "%s (%s)".formatted(names.apply(file.path()), file.note()))
            .toList();
    return Stream.of(
            scope.agents().stream()
                .map(agent -> "Read by the %s (%s).".formatted(agent.persona(), agent.scope())),
            Stream.of(scope.spotCheck())
                .filter(bulk -> !bulk.files().isEmpty())
                .map(Scope.SpotCheck::sampling),
            Stream.of(excluded)
                .filter(not(List::isEmpty))
                .map(files -> "Not read: " + Wording.some(files, MOST_NAMED) + "."))
        .flatMap(sentences -> sentences)
        .collect(joining(" "));
  }

  private List<String> setAside() {
    var dropped =
        result.suppressions().stream()
            .filter(not(Suppression::wasSettled))
            .map(drop ->
                "%s%s, dropped: %s"
                    .formatted(
                        drop.concern(),
                        place(drop.path(), drop.line()),
                        Wording.sentence(drop.reason())));
    var comments =
        result.comments().stream()
            .map(comment ->
                "%s%s, as %s: %s"
                    .formatted(
                        comment.title(),
                        place(comment.path(), comment.line()),
                        PointWriter.why(comment),
                        comment.body()));
    return Stream.concat(dropped, comments).toList();
  }

  private String place(@Nullable String path, @Nullable Integer line) {
    return path == null ? "" : " (" + names.apply(path) + (line == null ? "" : ":" + line) + ")";
  }
}
