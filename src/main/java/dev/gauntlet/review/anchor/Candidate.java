package dev.gauntlet.review.anchor;

import dev.gauntlet.result.Finding;

/** A finding that has its place in the change and awaits verification. */
public record Candidate(Finding finding, Anchor.Changed anchor) {}
