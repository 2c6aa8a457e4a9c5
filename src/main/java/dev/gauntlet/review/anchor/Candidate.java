package dev.gauntlet.review.anchor;

import dev.gauntlet.result.Finding;

/** A finding that has its place in the change and awaits verification. */
public record Candidate(Finding finding, Anchor.Changed anchor) {

  public String id() {
    return finding.findingId();
  }

  public Candidate as(Finding other) {
    return new Candidate(other, anchor);
  }

  /** With the finding's path, lines and patch taken from its anchor. */
  public Candidate placed(Anchors anchors) {
    var suggestion = finding.suggestion();
    var patch =
        suggestion != null && anchor.replaceable()
            ? anchors.patch(anchor, suggestion).orElse(null)
            : null;
    return as(finding.at(anchor.file().path(), anchor.line(), anchor.endLine(), patch));
  }
}
