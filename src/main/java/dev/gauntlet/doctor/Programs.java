package dev.gauntlet.doctor;

import dev.gauntlet.browser.Browser;
import dev.gauntlet.browser.BrowserException;
import dev.gauntlet.checks.sandbox.Network;
import dev.gauntlet.checks.sandbox.Run;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.checks.sandbox.Workspace;
import dev.gauntlet.process.Command;
import dev.gauntlet.settings.OperatorSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;

/** Runs the programs that Gauntlet relies on. */
record Programs(OperatorSettings operator, Sandbox sandbox) {
  private static final Pattern VERSION = Pattern.compile("git version ((\\d+)\\.(\\d+)\\S*)");
  private static final int LEAST_MINOR = 34;

  static Health git() {
    try {
      return git(
          new Command(List.of("git", "--version"), Path.of("/"), System.getenv())
              .run(Duration.ofMinutes(1), 1_000)
              .text());
    } catch (IOException | TimeoutException e) {
      return git("");
    }
  }

  static Health git(String printed) {
    var version = VERSION.matcher(printed);
    var remedy = " Install git 2.%d or newer, on the PATH".formatted(LEAST_MINOR);
    if (!version.find()) {
      return Health.fail("git", "It cannot be run." + remedy);
    }
    var major = Integer.parseInt(version.group(2));
    return major > 2 || (major == 2 && Integer.parseInt(version.group(3)) >= LEAST_MINOR)
        ? Health.ok("git", "Version " + version.group(1))
        : Health.fail("git", "Version " + version.group(1) + " is too old." + remedy);
  }

  Health isolation() {
    Run run;
    try (var workspace = Workspace.empty()) {
      run = sandbox.run(workspace, "touch test", Network.OFF);
    }
    if (run.passed()) {
      return Health.ok("sandbox", "Bubblewrap runs a command");
    }
    var cause =
        run.ending() == Run.Ending.NOT_STARTED
            ? run.note()
            : "A command fails in bubblewrap (%s). Install util-linux, which has prlimit, and check the limits under runner."
                .formatted((run.note() + " " + run.tail()).strip());
    return walksPreviews() || !operator.runner().repositories().isEmpty()
        ? Health.fail("sandbox", cause)
        : Health.skip("sandbox", "Only --verify, spec, accept and loop would need it. " + cause);
  }

  Health browser() {
    if (!walksPreviews()) {
      return Health.skip("browser", "No previewHosts are set");
    }
    if (sandbox.whyUnavailable().isPresent()) {
      return Health.fail(
          "browser", "It runs in the sandbox. Mend that first, or remove previewHosts");
    }
    try (var browser = Browser.reaching(operator.previewHosts(), sandbox)) {
      return Health.ok("browser", browser.version() + " starts in the sandbox");
    } catch (BrowserException e) {
      return Health.fail(
          "browser",
          e.getMessage() + " Previews need Chromium and socat; to do without, remove previewHosts");
    }
  }

  private boolean walksPreviews() {
    return !operator.previewHosts().entries().isEmpty();
  }
}
