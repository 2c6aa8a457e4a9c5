package dev.gauntlet.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how and where a verb's outcome goes. */
final class Output {
  @Option(
      names = "--format",
      paramLabel = "markdown|json|sarif|public",
      description =
          "The form of the output; public is Markdown that anyone may read. Default: markdown.")
  private Format format = Format.MARKDOWN;

  @Option(names = "--out", paramLabel = "DIR", description = "Also writes every format there.")
  private @Nullable Path out;

  Format format() {
    return format;
  }

  Optional<Path> folder(Shell shell) {
    return Optional.ofNullable(out).map(shell.folder()::resolve);
  }

  /** Does the work, shows its outcome, and returns the exit status. */
  int deliver(Shell shell, Supplier<Outcome> work) {
    var folder = folder(shell).map(OutFolder::create);
    var outcome = work.get();
    if (format == Format.MARKDOWN) {
      shell.show(outcome.as(format));
    } else {
      shell.print(outcome.as(format));
    }
    folder.ifPresent(records -> records.write(outcome));
    return outcome.status();
  }
}
