package dev.gauntlet.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.gauntlet.cli.Invocation;
import dev.gauntlet.cli.Shell;
import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.settings.Environment;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;

@Execution(CONCURRENT)
@Timeout(120)
class DemoTest {
  @TempDir Path folder;

  @Test
  void withNoModelTheSampleShowsWhatTheDetectorsFound() throws IOException, InterruptedException {
    var demo = demo(Map.of());

    assertThat(demo.status()).isZero();
    assertThat(demo.out())
        .contains(
            "Check run: Gauntlet (neutral)",
            "Title: Changes requested",
            "GAUNTLET_MODEL=",
            "GAUNTLET_MODEL_KEY=");
  }

  @Test
  void aRepositorysBranchGoesToTheModel() throws IOException, InterruptedException {
    ScratchRepository.in(folder.resolve("my shop"))
        .write("README.md", "A shop.\n")
        .branch()
        .write("total.py", "def total(prices):\n    return prices[0]\n")
        .commit("Add up prices");
    try (var model = new FakeModel()) {
      model.answer(
          Answers.raising(
              Answers.finding("P1", "Only one price counts", "total.py", "return prices[0]")));

      var demo = demo(model.settings(), "my shop");

      assertThat(demo.status()).isZero();
      assertThat(demo.out())
          .contains("Title: Changes requested", "Only one price counts")
          .doesNotContain("No model is set");
      assertThat(model.calls().getFirst().text()).contains("Add up prices");
    }
  }

  @Test
  void aMissingRepositoryIsAUsageError() throws IOException, InterruptedException {
    var demo = demo(Map.of(), "nowhere");

    assertThat(demo.status()).isEqualTo(2);
    assertThat(demo.err()).contains("nowhere is not a folder");
  }

  private Invocation demo(Map<String, String> variables, String... arguments)
      throws IOException, InterruptedException {
    var out = new StringWriter();
    var err = new StringWriter();
    var shell =
        new Shell(
            new Environment(variables),
            folder,
            new PrintWriter(out, true),
            new PrintWriter(err, true));
    var status = new Demo(shell).run(List.of(arguments));
    return new Invocation(status, out.toString(), err.toString());
  }
}
