package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual against {@code --help}. */
class ManualTest {
  private static final Pattern VERB = Pattern.compile("(?m)^  ([a-z]+)  ");
  private static final Pattern OPTION = Pattern.compile("(?m)^ +(?:-\\w, )?(--[a-z-]+)");

  private static String help(String... words) {
    return Invocation.of(Path.of("."), Map.of(), words).out();
  }

  @Test
  void everyVerbAndEveryOptionIsInTheManual() throws IOException {
    var manual = new StringBuilder(Files.readString(Path.of("README.md")));
    try (var pages = Files.newDirectoryStream(Path.of("docs"), "*.md")) {
      for (var page : pages) {
        manual.append(Files.readString(page));
      }
    }
    var verbs = VERB.matcher(help("--help")).results().map(verb -> verb.group(1)).toList();

    assertThat(verbs).contains("review", "serve");
    assertThat(
            verbs.stream()
                .flatMap(verb ->
                    Stream.concat(
                        Stream.of("gauntlet " + verb),
                        OPTION
                            .matcher(help(verb, "--help"))
                            .results()
                            .map(option -> option.group(1)))))
        .contains("--fresh")
        .filteredOn(word -> !word.equals("--help") && manual.indexOf(word) < 0)
        .isEmpty();
  }
}
