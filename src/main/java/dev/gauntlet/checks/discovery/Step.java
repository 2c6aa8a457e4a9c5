package dev.gauntlet.checks.discovery;

import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.settings.Rung;

/**
 * A command, and where in the repository it runs.
 *
 * @param folder empty for the root
 */
public record Step(Rung rung, String folder, String command) {

  /** As run from the root. */
  public String script() {
    return folder.isEmpty()
        ? command
        : "cd " + Sandbox.quoted("./" + folder) + " || exit; " + command;
  }
}
