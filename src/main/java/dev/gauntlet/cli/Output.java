package dev.gauntlet.cli;

import dev.gauntlet.report.Formats;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that say how and where a verb's outcome goes. */
final class Output {
  @Option(
      names = "--format",
      paramLabel = "NAME",
      converter = FormatNames.class,
      completionCandidates = FormatNames.class,
      description =
          "One of ${COMPLETION-CANDIDATES}. Default: markdown; public is Markdown that anyone may"
              + " read.")
  private String format = Formats.MARKDOWN;

  @Option(names = "--out", paramLabel = "DIR", description = "Also writes every format there.")
  private @Nullable Path out;

  /** Lists the formats only when picocli has to show or check one. */
  static final class FormatNames implements Iterable<String>, ITypeConverter<String> {
    @Override
    public Iterator<String> iterator() {
      return Formats.names().iterator();
    }

    @Override
    public String convert(String typed) {
      return Formats.names().stream()
          .filter(typed::equalsIgnoreCase)
          .findFirst()
          .orElseThrow(() ->
              new TypeConversionException(
                  "'%s' is no format. Use one of %s".formatted(typed, String.join(", ", this))));
    }
  }

  boolean isIn(String... formats) {
    return List.of(formats).contains(format);
  }

  Optional<Path> folder(Shell shell) {
    return Optional.ofNullable(out).map(shell.folder()::resolve);
  }

  /** Does the work, shows its outcome, and returns the exit status. */
  int deliver(Shell shell, Supplier<Outcome> work) {
    var folder = folder(shell).map(OutFolder::create);
    var outcome = work.get();
    if (isIn(Formats.MARKDOWN)) {
      shell.show(outcome.as(format));
    } else {
      shell.print(outcome.as(format));
    }
    folder.ifPresent(records -> records.write(outcome));
    return outcome.status();
  }
}
