package dev.gauntlet.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandTest {
  private static final Duration AMPLE = Duration.ofMinutes(1);
  private static final Duration BRIEF = Duration.ofMillis(500);

  @TempDir Path folder;

  @Test
  void givesTheStatusAndBothStreamsAndWaitsForNoInput() throws Exception {
    assertThat(sh("cat; printf é; printf oops >&2; exit 7").run(AMPLE, 100))
        .isEqualTo(new Command.Output(7, "é", "oops", false));
  }

  @Test
  void passesOnlyTheGivenVariablesAndNeverShowsThem() throws Exception {
    var command = new Command(List.of("env"), folder, Map.of("TOKEN", "hush"));

    assertThat(command.run(AMPLE, 100).text()).isEqualTo("TOKEN=hush\n");
    assertThat(command).hasToString("env");
  }

  @Test
  void cutsOutputOnlyPastTheLimit() throws Exception {
    assertThat(sh("printf abcd; exit 1").run(AMPLE, 4))
        .isEqualTo(new Command.Output(1, "abcd", "", false));
    assertThat(sh("yes").run(AMPLE, 4)).isEqualTo(new Command.Output(0, "y\ny\n", "", true));
  }

  @Test
  void keepsOnlyTheStartOfAFloodOfErrors() throws Exception {
    var output = sh("yes | head -c 1000000 >&2; printf done").run(AMPLE, 100);

    assertThat(output.text()).isEqualTo("done");
    assertThat(output.errors()).hasSize(16_384);
  }

  @Test
  void killsDescendantsAtTheTimeLimit() throws IOException {
    var command = sh("(sleep 60; touch survived) & echo $! > pid; wait");

    assertThatThrownBy(() -> command.run(BRIEF, 100)).isInstanceOf(TimeoutException.class);

    child().ifPresent(child -> child.onExit().join());
    assertThat(folder.resolve("survived")).doesNotExist();
  }

  @Test
  void theTimeLimitHoldsWhenAnOrphanKeepsThePipeOpen() throws IOException {
    var command = sh("sleep 60 & echo $! > pid; sleep 0.2");

    assertThatThrownBy(() -> command.run(BRIEF, 100)).isInstanceOf(TimeoutException.class);

    assertThat(child().map(ProcessHandle::destroy))
        .as("the orphan was not waited for")
        .contains(true);
  }

  @Test
  void anInterruptCancels() {
    Thread.currentThread().interrupt();

    assertThatThrownBy(() -> sh("exec sleep 60").run(AMPLE, 100))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  private Optional<ProcessHandle> child() throws IOException {
    return ProcessHandle.of(Long.parseLong(Files.readString(folder.resolve("pid")).strip()));
  }

  private Command sh(String script) {
    return new Command(List.of("sh", "-c", script), folder, Map.of("PATH", System.getenv("PATH")));
  }
}
