package dev.gauntlet.checks.sandbox;

import dev.gauntlet.process.Command;
import dev.gauntlet.settings.Environment;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;

/** Runs as the user would, with their home and variables, less those that Gauntlet reads. */
record Bare(Bounds bounds, Environment environment) implements Sandbox {

  @Override
  public Optional<String> whyUnavailable() {
    return Optional.empty();
  }

  @Override
  public Running start(Workspace workspace, String script, Network network) throws IOException {
    var variables = new HashMap<>(environment.variables());
    variables
        .keySet()
        .removeIf(name ->
            name.matches("GAUNTLET_.*|GH_TOKEN|GITHUB_TOKEN|GIT_(DIR|WORK_TREE|INDEX_FILE)"));
    variables.put("CI", "true");
    return Running.start(
        new Command(List.of("sh", "-c", script), workspace.files().root(), variables), bounds);
  }
}
