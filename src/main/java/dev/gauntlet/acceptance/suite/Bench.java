package dev.gauntlet.acceptance.suite;

import dev.gauntlet.acceptance.contract.Harness;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.checks.sandbox.Workspace;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import java.nio.file.Path;
import java.util.Optional;

/** Sets up the workspaces in which a contract's commands run. */
public final class Bench {
  private final Sandbox sandbox;
  private final Optional<Path> clone;

  /** {@code clone} is the real path of the user's working tree, from which files are carried. */
  public Bench(Sandbox sandbox, Optional<Path> clone) {
    this.sandbox = sandbox;
    this.clone = clone;
  }

  public Sandbox sandbox() {
    return sandbox;
  }

  /** The carried files that it cannot give to {@code harness}, if there are any. */
  public Optional<String> obstacle(Harness harness) {
    var missing =
        clone.map(root -> Carriage.missing(root, harness.carry())).orElse(harness.carry());
    return missing.isEmpty()
        ? sandbox.whyUnavailable()
        : Optional.of(
            "The specification carries %s, which %s"
                .formatted(
                    Wording.some(missing, 5),
                    clone.isPresent()
                        ? "this clone lacks, or has only behind a link"
                        : "only the command line can supply, from a clone"));
  }

  public Workspace workspace(Change candidate) {
    return Workspace.of(candidate.repository(), candidate.head());
  }

  /** With the files of {@code tree}. */
  public Stage stage(Harness harness, Change change, String tree) {
    var carriage = new Carriage(clone.orElse(Path.of("/")), harness.carry());
    var workspace = Workspace.of(change.repository(), tree);
    carriage.copyTo(workspace);
    return new Stage(sandbox, harness, workspace, carriage);
  }
}
