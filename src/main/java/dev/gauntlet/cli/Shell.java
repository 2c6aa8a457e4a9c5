package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.report.Terminal;
import dev.gauntlet.settings.Environment;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/**
 * What a verb sees of the process that runs it. Results go to {@code out}, all else to {@code err}.
 *
 * @param terminal what a person types; absent where nobody is there to ask
 */
public record Shell(
    Environment environment,
    Path folder,
    PrintWriter out,
    PrintWriter err,
    Optional<BufferedReader> terminal) {
  public Shell(Environment environment, Path folder, PrintWriter out, PrintWriter err) {
    this(environment, folder, out, err, Optional.empty());
  }

  /** Prints a result, laid out for a person where one is looking. */
  void show(String markdown) {
    var columns =
        environment
            .get("COLUMNS")
            .filter(text -> text.matches("[1-9]\\d{1,3}"))
            .map(Integer::parseInt)
            .orElse(80);
    var colour =
        environment.get("NO_COLOR").isEmpty()
            && !environment.get("TERM").equals(Optional.of("dumb"));
    print(
        terminal.isPresent()
            ? new Terminal(Math.min(columns, 110), colour).show(markdown)
            : markdown);
  }

  void print(String text) {
    out.print(text);
    out.flush();
  }

  /** Needs a terminal. The end of its input counts as an empty answer. */
  String ask(String question) {
    err.print(question);
    err.flush();
    try {
      return Objects.requireNonNullElse(terminal.orElseThrow().readLine(), "").strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** One line on {@code err}, in which a file's name cannot drive the terminal. */
  void tell(String line) {
    err.println(line.replaceAll("\\p{Cc}", " "));
  }

  public static Shell ofThisProcess() {
    return new Shell(
        new Environment(System.getenv()),
        Path.of("").toAbsolutePath(),
        new PrintWriter(System.out, true, UTF_8),
        new PrintWriter(System.err, true, UTF_8),
        // Some CI services give a job a terminal at which nobody sits.
        Optional.ofNullable(System.console())
            .filter(console -> console.isTerminal() && System.getenv("CI") == null)
            .map(console -> new BufferedReader(console.reader())));
  }
}
