package dev.gauntlet.report;

import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Scope;
import dev.gauntlet.result.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a challenge's check run says before the usual report. */
final class ChallengeOpening {
  /** Further claims yield to findings when the report is cut. */
  private static final int CLAIMS_BEFORE_FINDINGS = 5;

  private ChallengeOpening() {}

  /** Nothing for another verb, or where nothing was read. */
  static Stream<Section> of(Result result, Audience audience, Untrusted text) {
    if (!result.readSomething()
        || result.scope().agents().stream()
            .noneMatch(agent -> agent.persona().equals(Scope.CHALLENGER))) {
      return Stream.empty();
    }
    var items = claims(result, audience, text);
    var surfaced =
        result.findings().stream()
            .filter(finding ->
                finding.stands()
                    && audience.maySee(finding)
                    && ChallengeReport.isFromFocus(finding))
            .map(Finding::findingId)
            .toList();
    if (!surfaced.isEmpty()) {
      items.add(
          Item.remark(
              text.line(
                  "The focus surfaced %s; all else was found independently."
                      .formatted(Wording.some(surfaced, 10))),
              Item.Rank.OVERVIEW));
    }
    return Stream.of(Section.unlabelled("claim", items));
  }

  private static List<Item> claims(Result result, Audience audience, Untrusted text) {
    var items = new ArrayList<Item>();
    // What was observed may give away the very concern that is withheld.
    if (!audience.maySeeAllOf(result)) {
      items.add(
          Item.remark(
              "The load-bearing claims are withheld, with the security details.",
              Item.Rank.OVERVIEW));
      return items;
    }
    var claims = ChallengeClaims.of(result);
    items.add(Item.remark(claims.lead(), Item.Rank.OVERVIEW));
    for (var claim : claims.lines()) {
      items.add(
          Item.of(
              "- " + text.line(claim),
              items.size() <= CLAIMS_BEFORE_FINDINGS ? Item.Rank.GAP : Item.Rank.METHOD));
    }
    return items;
  }
}
