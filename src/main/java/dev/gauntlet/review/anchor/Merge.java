package dev.gauntlet.review.anchor;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Text;
import dev.gauntlet.result.Comment;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.FindingBuilder;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.FindingIds;
import dev.gauntlet.review.panel.Persona;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The reviewers' claims, sorted mechanically into candidates and comments. */
public record Merge(List<Candidate> candidates, List<Comment> comments) {
  private static final int MOST_QUOTED_LINES = 15;
  private static final int MOST_QUOTED_CHARACTERS = 300;

  /** A claim, and the persona that made it. */
  public record Raised(String agent, Claim claim) {
    boolean isSecurity() {
      return agent.equals(Persona.FOR_SECURITY)
          || agent.equals(Persona.SECURITY_LANE)
          || Boolean.TRUE.equals(claim.security());
    }
  }

  public static Merge of(List<Raised> raised, Anchors anchors, FindingIds ids) {
    var candidates = new ArrayList<Candidate>();
    var comments = new ArrayList<Comment>();
    var seen = new HashSet<List<Object>>();
    var strongestFirst =
        comparing((Raised one) -> !one.claim.isConfident())
            .thenComparing(one -> one.claim.earnedSeverity())
            .thenComparingDouble(one -> -one.claim.confidence());
    for (var one : raised.stream().sorted(strongestFirst).toList()) {
      var anchor = anchors.of(one.claim);
      var place =
          switch (anchor) {
            case Anchor.Changed changed ->
                new Place(changed.file().path(), changed.line(), Comment.Reason.LOW_CONFIDENCE);
            case Anchor.Untouched(var path, var line) ->
                new Place(path, line, Comment.Reason.UNTOUCHED);
            case Anchor.Nowhere() ->
                new Place(
                    anchors.file(one.claim.path()).map(ChangedFile::path).orElse(null),
                    null,
                    Comment.Reason.UNANCHORED);
          };
      if (!seen.add(List.of(place, one.claim.title().strip().toLowerCase(Locale.ROOT)))) {
        continue;
      }
      if (anchor instanceof Anchor.Changed changed && one.claim.isConfident()) {
        candidates.add(new Candidate(finding(one, changed, ids), changed).placed(anchors));
      } else {
        comments.add(comment(ids.nextComment(), one, place));
      }
    }
    return new Merge(candidates, comments);
  }

  /** {@code reason} is why a claim here would be only a comment. */
  private record Place(@Nullable String path, @Nullable Integer line, Comment.Reason reason) {}

  private static Comment comment(String id, Raised raised, Place place) {
    var claim = raised.claim;
    return new Comment(
        id,
        claim.isConfident() ? place.reason : Comment.Reason.LOW_CONFIDENCE,
        place.path,
        place.line,
        claim.earnedSeverity(),
        claim.confidence(),
        claim.title(),
        claim.body(),
        raised.agent,
        raised.isSecurity());
  }

  private static Finding finding(Raised raised, Anchor.Changed anchor, FindingIds ids) {
    var claim = raised.claim;
    var file = anchor.file();
    var quote = Wording.firstLines(anchor.code(), MOST_QUOTED_LINES, MOST_QUOTED_CHARACTERS);
    var suggestion =
        anchor.replaceable() && quote.equals(String.join("\n", anchor.code()))
            ? claim.suggestion()
            : null;
    return new FindingBuilder(
            ids.next(file.path(), quote),
            raised.agent,
            claim.earnedSeverity(),
            claim.title(),
            claim.body())
        .at(file.path(), anchor.line(), anchor.endLine())
        .quoting(quote, file.isDeleted() ? Finding.Side.BASE : Finding.Side.HEAD)
        .because(
            requireNonNullElse(claim.reasoning(), ""), claim.earnedTrigger(), claim.confidence())
        .fixedBy(
            requireNonNullElse(claim.recommendation(), ""),
            suggestion == null ? null : indentedLike(quote, claim.quote(), suggestion))
        .concerning(requireNonNullElse(claim.surface(), Finding.Surface.IN), raised.isSecurity())
        .build();
  }

  /** A model that leaves the first line's indentation out of its quote leaves it out here too. */
  private static String indentedLike(String code, String quote, String suggestion) {
    var indent = code.substring(0, Text.indentation(code));
    return quote.startsWith(indent) || suggestion.startsWith(indent)
        ? suggestion
        : indent + suggestion;
  }
}
