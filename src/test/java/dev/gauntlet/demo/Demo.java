package dev.gauntlet.demo;

import dev.gauntlet.cli.Main;
import dev.gauntlet.cli.Server;
import dev.gauntlet.cli.Shell;
import dev.gauntlet.fake.github.FakeGitHub;
import dev.gauntlet.fake.github.FakePullRequest;
import dev.gauntlet.git.GitException;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.SettingsException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.util.FileUtils;

/** {@code gauntlet demo}: the real App reviews a pull request on the stand-in for GitHub. */
public final class Demo {
  private static final String USAGE =
      """
      Usage: gauntlet demo [REPO]
      Starts the App against a local stand-in for GitHub, opens a pull request from the
      branch that is checked out in REPO, or from a sample, and prints the check run.\
      """;
  private static final String MAINTAINER = "maintainer";

  private final Shell shell;

  Demo(Shell shell) {
    this.shell = shell;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    System.setProperty("org.slf4j.simpleLogger.log.dev.gauntlet", "warn");
    System.exit(new Demo(Shell.ofThisProcess()).run(List.of(arguments)));
  }

  int run(List<String> arguments) throws IOException, InterruptedException {
    if (arguments.contains("--help") || arguments.contains("-h")) {
      shell.out().println(USAGE);
      return 0;
    }
    if (arguments.size() > 1 || arguments.stream().anyMatch(word -> word.startsWith("-"))) {
      shell.err().println(USAGE);
      return 2;
    }
    var scratch = Files.createTempDirectory("gauntlet-demo");
    try (var gitHub = new FakeGitHub(scratch.resolve("github"));
        var server = new Server(environment(gitHub, scratch), "127.0.0.1")) {
      gitHub.deliverTo(URI.create("http://127.0.0.1:" + server.port() + "/webhook"));
      var proposal =
          arguments.isEmpty()
              ? Proposal.sample(gitHub)
              : Proposal.ofBranch(gitHub, shell.folder().resolve(arguments.getFirst()));
      proposal.repository().grant(MAINTAINER, "write");
      shell
          .err()
          .println(
              "Opened a pull request on a stand-in for GitHub: "
                  + proposal.origin()
                  + ". The App is reviewing it.");
      show(proposal.pull().open(), server);
      return 0;
    } catch (SettingsException | GitException e) {
      return Main.explain(e, shell);
    } finally {
      FileUtils.delete(scratch.toFile(), FileUtils.RECURSIVE);
    }
  }

  /** The user's model and settings, with the stand-in's App and a data folder of its own. */
  private Environment environment(FakeGitHub gitHub, Path scratch) {
    var variables = new HashMap<>(shell.environment().variables());
    variables.putAll(gitHub.appSettings());
    variables.putAll(
        Map.of("GAUNTLET_PORT", "0", "GAUNTLET_DATA", scratch.resolve("data").toString()));
    return new Environment(variables);
  }

  private void show(FakePullRequest pull, Server server) throws InterruptedException {
    awaitIdle(server);
    if (pull.checkRuns().isEmpty()) {
      // The repository may review only when asked.
      pull.comment(MAINTAINER, "/gauntlet");
      awaitIdle(server);
    }
    if (pull.checkRuns().isEmpty()) {
      shell
          .out()
          .println(
              "The App wrote nothing to GitHub: GAUNTLET_MODE or the settings ask for silence, or"
                  + " leave this repository out of accounts or publish.");
    }
    for (var run : pull.checkRuns()) {
      shell
          .out()
          .printf(
              "Check run: %s (%s)%nTitle: %s%n%n%s%n",
              run.name(), run.conclusion(), run.title(), run.summary());
    }
    if (OperatorSettings.from(shell.environment()).seats().isEmpty()) {
      shell
          .out()
          .println(
              """

              No model is set, so only the exact checks ran. Two settings add one:
                export GAUNTLET_MODEL=anthropic:NAME    # or openai:NAME
                export GAUNTLET_MODEL_KEY=...\
              """);
    }
  }

  private static void awaitIdle(Server server) throws InterruptedException {
    while (!server.isIdle()) {
      Thread.sleep(100);
    }
  }
}
