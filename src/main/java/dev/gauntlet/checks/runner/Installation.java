package dev.gauntlet.checks.runner;

import dev.gauntlet.checks.discovery.Step;
import dev.gauntlet.checks.sandbox.Network;
import dev.gauntlet.checks.sandbox.Run;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.checks.sandbox.Workspace;
import dev.gauntlet.git.Repository;
import dev.gauntlet.settings.Rung;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The dependencies of a trusted tree, fetched with network on first need. No other code runs where
 * they lie: it gets a copy, so nothing that it writes reaches another run.
 */
public final class Installation implements AutoCloseable {
  private final Sandbox sandbox;
  private final Repository repository;
  private final String tree;
  private final List<Step> steps;
  private final Consumer<String> progress;
  private final Map<Step, Run> runs = new LinkedHashMap<>();
  private @Nullable Workspace installed;

  /** Of {@code steps}, it runs those that install. */
  public Installation(
      Sandbox sandbox,
      Repository repository,
      String tree,
      List<Step> steps,
      Consumer<String> progress) {
    this.sandbox = sandbox;
    this.repository = repository;
    this.tree = tree;
    this.steps = steps.stream().filter(step -> step.rung() == Rung.INSTALL).toList();
    this.progress = progress;
  }

  public Map<Step, Run> runs() {
    installed();
    return Collections.unmodifiableMap(runs);
  }

  /** A new workspace with the files of {@code otherTree} and these dependencies. */
  public Workspace workspaceFor(String otherTree) {
    return installed().fork(otherTree);
  }

  private synchronized Workspace installed() {
    if (installed == null) {
      installed = Workspace.of(repository, tree);
    }
    // A step that threw is run again, or a later caller would get half an installation.
    for (var step : steps) {
      if (!runs.containsKey(step)) {
        progress.accept("Installing from the base: " + step.script());
        runs.put(step, sandbox.run(installed, step.script(), Network.ON));
      }
    }
    return installed;
  }

  @Override
  public synchronized void close() {
    if (installed != null) {
      installed.close();
    }
  }
}
