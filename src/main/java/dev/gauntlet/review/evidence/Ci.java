package dev.gauntlet.review.evidence;

import dev.gauntlet.result.Check;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** A repository's own CI, for as long as one look at it may take. */
public interface Ci {
  /** The checks on a commit, but for Gauntlet's own. */
  List<Check> checks(String commit, Consumer<Failure> failures);

  /** What the finished runs on a commit left. Throws {@link Failure}. */
  List<Artifact> artifacts(String commit);

  /** Throws {@link Failure}, also for more than {@code mostBytes}. */
  void download(Artifact artifact, Path file, long mostBytes);

  /**
   * One upload of a run.
   *
   * @param ofFailedRun whether the run that left it is red
   * @param ofMerge whether that run had the commit merged into its base, and not the commit itself
   */
  record Artifact(long id, String name, long bytes, boolean ofFailedRun, boolean ofMerge) {}

  /** A part of CI that could not be read. The message is fit to show. */
  final class Failure extends RuntimeException {
    private final boolean mayPass;

    public Failure(String message, boolean mayPass) {
      super(Wording.clip(Secrets.mask(message), 600));
      this.mayPass = mayPass;
    }

    /** Whether a later try may do better. */
    public boolean mayPass() {
      return mayPass;
    }
  }
}
