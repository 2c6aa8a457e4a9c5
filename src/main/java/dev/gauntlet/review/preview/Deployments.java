package dev.gauntlet.review.preview;

import java.util.List;
import java.util.function.Consumer;

/** Where a commit is said to be deployed. */
public interface Deployments {
  /** Untrusted addresses, the likeliest first. What cannot be read goes to {@code failures}. */
  List<String> addressesOf(String commit, Consumer<String> failures);
}
