package dev.gauntlet.acceptance.suite;

import dev.gauntlet.acceptance.contract.Harness;
import dev.gauntlet.checks.discovery.Discovery;
import dev.gauntlet.checks.discovery.Step;
import dev.gauntlet.checks.runner.Installation;
import dev.gauntlet.checks.sandbox.Run;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.checks.sandbox.Workspace;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.settings.Rung;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Sets up the workspaces in which a contract's commands run. Dependencies are installed once, from
 * the base.
 */
public final class Bench implements AutoCloseable {
  /** A path by which discovery finds the project at the root. */
  public static final List<String> ROOT = List.of("any");

  private final Sandbox sandbox;
  private final Optional<Path> clone;
  private final RepositorySettings settings;
  private final Consumer<String> progress;
  private final Map<List<Object>, Installation> installations = new ConcurrentHashMap<>();

  /** {@code clone} is the real path of the user's working tree, from which files are carried. */
  public Bench(
      Sandbox sandbox,
      Optional<Path> clone,
      RepositorySettings settings,
      Consumer<String> progress) {
    this.sandbox = sandbox;
    this.clone = clone;
    this.settings = settings;
    this.progress = progress;
  }

  public Sandbox sandbox() {
    return sandbox;
  }

  /** What it lacks for {@code harness}: carried files, or a sandbox. */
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

  /** The head, with the dependencies of the projects that hold what it changes. */
  public Workspace workspace(Change candidate) {
    return installation(candidate, candidate.paths()).workspaceFor(candidate.head());
  }

  /**
   * With the files of {@code tree}. They are carried in after the install, and so never meet the
   * network.
   */
  public Stage stage(Harness harness, Change change, String tree) {
    var carriage = new Carriage(clone.orElse(Path.of("/")), harness.carry());
    var workspace = installation(change, inside(harness.sourcePaths())).workspaceFor(tree);
    try {
      carriage.copyTo(workspace);
    } catch (RuntimeException e) {
      workspace.close();
      throw e;
    }
    return new Stage(sandbox, harness, workspace, carriage);
  }

  /** How the installs for these source paths went. */
  public Map<Step, Run> installed(Change change, List<String> sourcePaths) {
    return installation(change, inside(sourcePaths)).runs();
  }

  /** Why a command may have lacked a dependency, so far. */
  public List<String> caveats(Change candidate) {
    var failed =
        installations.values().stream()
            .flatMap(installation -> installation.runs().entrySet().stream())
            .filter(install -> !install.getValue().passed())
            .map(install ->
                "Dependencies may be missing, since `%s` failed on the base: %s"
                    .formatted(
                        install.getKey().script(),
                        Wording.clip(
                            install.getValue().note() + install.getValue().tail().strip(), 300)));
    var edited = Discovery.manifests(candidate.paths());
    return Stream.concat(
            failed,
            edited.isEmpty()
                ? Stream.empty()
                : Stream.of(
                    "The candidate edits %s, and the dependencies are the base's."
                        .formatted(Wording.some(edited, 3))))
        .toList();
  }

  private Installation installation(Change change, List<String> paths) {
    var steps =
        Discovery.steps(
                change.repository(),
                change.baseTip(),
                Stream.concat(ROOT.stream(), paths.stream()).toList(),
                settings.checks())
            .stream()
            .filter(step -> step.rung() == Rung.INSTALL)
            .toList();
    return installations.computeIfAbsent(
        List.of(change.repository(), change.baseTip(), steps),
        _ -> new Installation(sandbox, change.repository(), change.baseTip(), steps, progress));
  }

  private static List<String> inside(List<String> folders) {
    return folders.stream()
        .map(folder -> FileKind.resolve("", folder + "/" + ROOT.getFirst()))
        .toList();
  }

  @Override
  public void close() {
    installations.values().forEach(Installation::close);
  }
}
