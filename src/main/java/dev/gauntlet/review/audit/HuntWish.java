package dev.gauntlet.review.audit;

/** What the user has said of the bug hunt. Its names are a stored format. */
public enum HuntWish {
  UNSAID,
  REQUESTED,
  OPTED_OUT
}
