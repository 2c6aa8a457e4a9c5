package dev.gauntlet.review.detect;

import dev.gauntlet.git.ChangedFile;
import java.util.stream.Stream;

/** One exact check. It takes linear time, and is silent where it is in doubt. */
interface Detector {
  /** What the change brings into {@code file}. */
  Stream<Detection> in(ChangedFile file);
}
