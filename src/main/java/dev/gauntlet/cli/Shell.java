package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.settings.Environment;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.nio.file.Path;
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
