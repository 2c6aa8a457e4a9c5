package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.settings.Environment;
import java.io.PrintWriter;
import java.nio.file.Path;

/**
 * What a verb sees of the process that runs it. Results go to {@code out}, all else to {@code err}.
 */
public record Shell(Environment environment, Path folder, PrintWriter out, PrintWriter err) {

  public static Shell ofThisProcess() {
    return new Shell(
        new Environment(System.getenv()),
        Path.of("").toAbsolutePath(),
        new PrintWriter(System.out, true, UTF_8),
        new PrintWriter(System.err, true, UTF_8));
  }
}
