package dev.gauntlet.review.read;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Observation;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.anchor.Anchors;
import dev.gauntlet.review.anchor.Claim;
import dev.gauntlet.review.context.Lookup;
import dev.gauntlet.review.procedure.Prompts;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.Resources;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A reviewer's answer. */
record Draft(
    List<Claim> findings,
    List<Coverage> coverage,
    @Nullable List<Lookup> lookups,
    @Nullable List<Seen> observations) {
  static final String SCHEMA = Prompts.schema("reading.json");
  static final AnswerFormat<Draft> FORMAT = AnswerFormat.of("reading", SCHEMA, Draft.class);
  static final AnswerFormat<Draft> WITH_OBSERVATIONS =
      AnswerFormat.of(
          "reading",
          SCHEMA.replaceFirst(
              "\"properties\": \\{",
              "$0\"observations\": " + Resources.read("answers/observations.json") + ","),
          Draft.class);
  private static final int MOST_OBSERVATIONS = 12;
  private static final int LONGEST_OBSERVATION = 600;
  private static final String LEFT_OUT = "the reviewer's answer left it out";

  record Seen(String subject, String seen) {}

  List<Observation> observedBy(String agent) {
    UnaryOperator<String> safe =
        text -> Wording.clip(Secrets.mask(text.strip()), LONGEST_OBSERVATION);
    return requireNonNullElse(observations, List.<Seen>of()).stream()
        .limit(MOST_OBSERVATIONS)
        .map(each -> new Observation(agent, safe.apply(each.subject), safe.apply(each.seen)))
        .toList();
  }

  List<Lookup> wanted() {
    return requireNonNullElse(lookups, List.of());
  }

  /** A look-up that names none of the reviewer's {@code paths} holds up all of them. */
  List<Lookup> wantedFor(String path, List<String> paths, Anchors anchors) {
    return wanted().stream()
        .filter(lookup ->
            Stream.of(lookup.about(), lookup.path())
                .filter(Objects::nonNull)
                .flatMap(named -> anchors.among(paths, named).stream())
                .findFirst()
                .orElse(path)
                .equals(path))
        .toList();
  }

  /** One row for each of {@code paths}, and none for any other. */
  List<Coverage> rowsFor(List<String> paths, Anchors anchors) {
    var rows = new HashMap<String, Coverage>();
    findings.forEach(claim ->
        anchors
            .file(claim.path())
            .ifPresent(file ->
                rows.put(file.path(), new Coverage(file.path(), Coverage.Outcome.CLEAN, null))));
    for (var row : coverage) {
      anchors
          .file(row.path())
          .ifPresent(file -> rows.merge(file.path(), checked(file.path(), row), Coverage::with));
    }
    return paths.stream()
        .map(path -> rows.getOrDefault(path, Coverage.skipped(path, LEFT_OUT)))
        .toList();
  }

  /** Whether a file has a finding is decided later, from the findings that survive. */
  private Coverage checked(String path, Coverage row) {
    var note =
        Wording.clip(Secrets.mask(requireNonNullElse(row.note(), "no reason was given")), 200);
    return switch (row.outcome()) {
      case SKIPPED -> Coverage.skipped(path, "the reviewer skipped it: " + note);
      case SPOT_CHECKED -> Coverage.skipped(path, "the reviewer read only part of it");
      case FINDING, CLEAN ->
          row.outcome() == Coverage.Outcome.FINDING && findings.isEmpty()
              ? Coverage.skipped(path, "the reviewer's answer spoke of a finding and gave none")
              : new Coverage(path, Coverage.Outcome.CLEAN, null);
    };
  }

  /** What a second try could mend. */
  List<String> flaws(List<String> paths, Anchors anchors) {
    var missing =
        rowsFor(paths, anchors).stream()
            .filter(row -> LEFT_OUT.equals(row.note()))
            .map(row -> "It has no coverage row for " + Listing.quoted(row.path()) + ".");
    var unplaced =
        findings.stream()
            .filter(anchors::misses)
            .map(claim ->
                "The quote of %s is not an added or removed line of %s. Quote the changed line that causes the fault; if there is none, its surface is adjacent."
                    .formatted(Listing.quoted(claim.title()), Listing.quoted(claim.path())));
    return Stream.concat(missing, unplaced).toList();
  }
}
