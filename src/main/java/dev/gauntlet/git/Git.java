package dev.gauntlet.git;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.process.Command;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs the git program, with everything that could run other code or ask a question off. */
record Git(Path folder, Map<String, String> environment) {
  private static final Duration LIMIT = Duration.ofMinutes(15);
  private static final int MOST_BYTES = 256 << 20;
  private static final List<String> SAFELY =
      List.of(
          "git",
          "-c",
          "core.hooksPath=/dev/null",
          "-c",
          "core.fsmonitor=false",
          "-c",
          "gc.auto=0",
          "-c",
          "maintenance.auto=false");

  /** A hook that calls Gauntlet sets the first five for its own repository. */
  private static final Pattern NOT_INHERITED =
      Pattern.compile(
          "GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|TRACE.*|CURL_VERBOSE|DIFF_OPTS|.*_PATHSPECS)|GAUNTLET_.*");

  static Git in(Path folder) {
    var inherited = new HashMap<>(System.getenv());
    inherited.keySet().removeIf(NOT_INHERITED.asMatchPredicate());
    return new Git(folder, inherited)
        .with(
            Map.of(
                "GIT_ASKPASS",
                "",
                "GIT_TERMINAL_PROMPT",
                "0",
                "GIT_OPTIONAL_LOCKS",
                "0",
                "GIT_NO_REPLACE_OBJECTS",
                "1",
                "LC_ALL",
                "C"));
  }

  Git with(Map<String, String> more) {
    var merged = new HashMap<>(environment);
    merged.putAll(more);
    return new Git(folder, merged);
  }

  /** What a command that must succeed printed, without the final line break. */
  String run(String... arguments) {
    var output = attempt(MOST_BYTES, List.of(arguments));
    if (output.status() != 0 || output.cut()) {
      throw failure(output);
    }
    return line(output);
  }

  /** The entries that a command printed under its option {@code -z}. */
  List<String> entries(String... arguments) {
    var printed = run(arguments);
    return printed.isEmpty() ? List.of() : List.of(printed.split("\0"));
  }

  /** Like {@link #run}, for a command whose status 1 means "there is none". */
  Optional<String> find(String... arguments) {
    var output = attempt(MOST_BYTES, List.of(arguments));
    if (output.status() > 1) {
      throw failure(output);
    }
    return output.status() == 0 ? Optional.of(line(output)) : Optional.empty();
  }

  Command.Output attempt(int mostBytes, List<String> arguments) {
    try {
      return command(arguments).run(LIMIT, mostBytes);
    } catch (TimeoutException e) {
      throw new GitException("git did not finish within %d minutes".formatted(LIMIT.toMinutes()));
    } catch (IOException e) {
      throw new GitException("git could not be run: " + e.getMessage());
    }
  }

  Command command(List<String> arguments) {
    return new Command(
        Stream.concat(SAFELY.stream(), arguments.stream()).toList(), folder, environment);
  }

  static GitException failure(Command.Output output) {
    var said =
        output
            .errors()
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("hint:"))
            .limit(3)
            .collect(joining(" "));
    return new GitException(
        "git failed: "
            + (output.cut()
                ? "it printed too much"
                : said.isEmpty() ? "status " + output.status() : said));
  }

  private static String line(Command.Output output) {
    var text = output.text();
    return text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
  }

  @Override
  public String toString() {
    return "git in " + folder;
  }
}
