package dev.gauntlet.checks.sandbox;

import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import java.io.IOException;
import java.util.Optional;

/** Where code that Gauntlet does not trust is run. Every script goes to {@code sh -c}. */
public sealed interface Sandbox permits Bubblewrap, Bare {

  /** Bubblewrap. Where that does not work, nothing is run, and each run says why. */
  static Sandbox of(OperatorSettings settings, Environment environment) {
    return new Bubblewrap(Bounds.of(settings), environment, settings.data());
  }

  /** No isolation at all, not even from the network: for {@code --no-sandbox} alone. */
  static Sandbox bare(OperatorSettings settings, Environment environment) {
    return new Bare(Bounds.of(settings), environment);
  }

  /** A sentence with the cause and the remedy, if nothing can be run here. */
  Optional<String> whyUnavailable();

  /**
   * Starts a script in the workspace's root, to talk to over its standard input and output. All
   * that it starts shares one loopback: {@code serve >&2 & browser} lets a browser reach a server
   * that nothing else can.
   *
   * @throws IOException if it cannot be started, with the reason as its message
   */
  Running start(Workspace workspace, String script, Network network) throws IOException;

  /** Runs a script in the workspace's root to its end. */
  default Run run(Workspace workspace, String script, Network network) {
    try (var running = start(workspace, "exec >&2 </dev/null; " + script, network)) {
      return running.await();
    } catch (IOException e) {
      return Run.notStarted(String.valueOf(e.getMessage()));
    }
  }

  /** {@code text} as one word of a script. */
  static String quoted(String text) {
    return text.matches("[\\w./@:+,-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
