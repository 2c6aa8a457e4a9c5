package dev.gauntlet.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.fake.github.FakeGitHub;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.process.Command;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The action's step, with its variables as a runner would fill them in from action.yml. */
@Timeout(120)
class ActionTest {
  private static final Pattern EXPRESSION = Pattern.compile("\\$\\{\\{ (\\S+) }}");

  @TempDir Path folder;

  @Test
  void theReportGoesToTheSummaryAndNothingToGitHub() throws Exception {
    try (var gitHub = new FakeGitHub(folder.resolve("github"));
        var model = new FakeModel()) {
      var pull =
          gitHub
              .createRepository("acme/shop", Map.of("README.md", "A shop.\n"))
              .pullRequest()
              .file("a.py", "x = y[0]\nrun(z)\n")
              .open();
      model.answer(
          Answers.raising(
              Answers.finding("P1", "No items", "a.py", "x = y[0]"),
              Answers.finding("P2", "An old hole", "a.py", "run(z)")
                  .put("security", true)
                  .put("surface", "adjacent")));
      var context =
          new HashMap<>(
              Map.of(
                  "inputs.model",
                  "openai:fake",
                  "inputs.model-url",
                  model.url().toString(),
                  "inputs.fail",
                  "false",
                  "inputs.github-token",
                  gitHub.userToken(),
                  "github.server_url",
                  gitHub.url().toString(),
                  "github.event.repository.private",
                  "false",
                  "github.event.pull_request.html_url",
                  gitHub.url() + "/acme/shop/pull/" + pull.number()));

      assertThat(step(context).status()).isZero();
      assertThat(folder.resolve("summary"))
          .content()
          .contains("# Changes requested", "No items")
          .doesNotContain("An old hole");
      var outputs = new Properties();
      outputs.load(new StringReader(Files.readString(folder.resolve("output"))));
      assertThat(outputs).containsEntry("verdict", "request-changes");
      assertThat(Path.of(outputs.getProperty("sarif"))).content().contains("No items");
      assertThat(pull.checkRuns()).isEmpty();

      context.put("inputs.fail", "true");
      context.remove("inputs.model-url");
      assertThat(step(context).status())
          .as("the finding is still open, with no model")
          .isEqualTo(1);
    }
  }

  private Command.Output step(Map<String, String> context) throws Exception {
    var action =
        new ScratchRepository(folder.resolve("action"))
            .write("src/main/sh/action.sh", Files.readString(Path.of("src/main/sh/action.sh")))
            .write(
                "gauntlet",
                "#!/bin/sh\n"
                    + "exec \"$JAVA\" -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED"
                    + " dev.gauntlet.cli.Main \"$@\"\n")
            .folder();
    assertThat(Path.of("src/main/sh/action.sh")).isExecutable();
    Stream.of("gauntlet", "src/main/sh/action.sh")
        .forEach(script -> action.resolve(script).toFile().setExecutable(true));
    var step = new YAMLMapper().readTree(Path.of("action.yml").toFile()).at("/runs/steps/1");
    var variables =
        new HashMap<>(
            Map.of(
                "PATH",
                System.getenv("PATH"),
                "HOME",
                folder.toString(),
                "RUNNER_TEMP",
                folder.toString(),
                "GITHUB_ACTION_PATH",
                action.toString(),
                "GITHUB_STEP_SUMMARY",
                folder.resolve("summary").toString(),
                "GITHUB_OUTPUT",
                folder.resolve("output").toString(),
                "JAVA",
                System.getProperty("java.home") + "/bin/java",
                "CLASSPATH",
                System.getProperty("java.class.path")));
    step.path("env")
        .forEachEntry((name, value) ->
            variables.put(
                name,
                EXPRESSION
                    .matcher(value.asText())
                    .replaceAll(match -> context.getOrDefault(match.group(1), ""))));
    return new Command(List.of("bash", "-e", "-c", step.path("run").asText()), folder, variables)
        .run(Duration.ofMinutes(1), 100_000);
  }
}
