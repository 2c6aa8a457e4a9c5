package dev.gauntlet.report;

import dev.gauntlet.result.Comment;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Suppression;
import dev.gauntlet.result.Wording;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * Who reads a report.
 *
 * @param repository its web address; without one, nothing is linked
 * @param isPublic whether people without write access must be kept from security details
 * @param whereToFindTheRest a trusted Markdown sentence that says how to get the whole result
 * @param pullRequest the number of the one that is described, since one commit can head two
 */
public record Audience(
    @Nullable URI repository,
    boolean isPublic,
    String whereToFindTheRest,
    @Nullable Integer pullRequest) {
  /** Of the command line's output, as is {@link #ANYONE}. */
  static final Audience OWNER = new Audience(null, false, "");

  public static final Audience ANYONE = new Audience(null, true, "Run `gauntlet review` for them.");

  private static final int LONGEST_DIRECTIONS = 1_000;

  public Audience(@Nullable URI repository, boolean isPublic, String whereToFindTheRest) {
    this(repository, isPublic, whereToFindTheRest, null);
  }

  String directions() {
    return Wording.clip(whereToFindTheRest, LONGEST_DIRECTIONS);
  }

  public boolean maySee(Finding finding) {
    return !(isPublic && finding.security() && finding.surface() == Finding.Surface.ADJACENT);
  }

  public boolean maySee(Comment comment) {
    return !(isPublic && comment.security());
  }

  public boolean maySee(Suppression suppression) {
    return !(isPublic && suppression.security());
  }

  public boolean maySeeAllOf(Result result) {
    return result.findings().stream().allMatch(this::maySee)
        && result.comments().stream().allMatch(this::maySee)
        && result.suppressions().stream().allMatch(this::maySee);
  }
}
