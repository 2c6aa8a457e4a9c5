package dev.gauntlet.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UntrustedTest {
  private final Untrusted text = Untrusted.whole();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "If a < b && max_size * 2 <= items[0] (see C:\\temp), a || b is 1000000!",
        "Use `List<String>`, `@Nullable` and ``a`b``.",
        "**Trigger:** an empty cart",
        "One.\n\nTwo:\n\n- a\n- b\n\n1. c\n2. d",
        "- Run:\n\n  ```sh\n  echo $HOME </dev/null\n  ```",
        "漢字 👩‍💻"
      })
  void ordinaryProseIsUnchanged(String prose) {
    assertThat(text.prose(prose)).isEqualTo(prose);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
          a List<String> here → a List\\<String> here
          pkg/__init__.py → pkg/\\_\\_init\\_\\_.py
          Ask @octocat (see #12). → Ask `@octocat` (see `#12`).
          At https://example.com/a, or www.example.com → At `https://example.com/a`, or `www.example.com`
          a [link](/there) → a [link]\\(/there)
          so $x$ &lt; y → so `$x$` \\&lt; y
          """)
  void markupIsShownAsTyped(String typed, String markdown) {
    assertThat(text.prose(typed)).isEqualTo(markdown);
  }

  @Test
  void controlCharactersAreNamed() {
    assertThat(text.fence("", "a\u202eb\033[2J\r\nc"))
        .isEqualTo("```\na⟨U+202E⟩b⟨U+001B⟩[2J\nc\n```");
  }

  @Test
  void fenceLeftOpenIsClosedAndDrawsNothing() {
    assertThat(text.proseAfter("**Fix:**", "```mermaid\ngraph"))
        .isEqualTo("**Fix:**\n\n```\ngraph\n```");
  }

  /** At this length, a pattern that backtracks or recurses would never finish. */
  @ParameterizedTest
  @ValueSource(
      strings = {"`", "` `` ", ".", "(", "@.", "[", "#", " ", "- ", "&a", ":a", "1", " **a"})
  void longRunsAreKeptWhole(String piece) {
    var run = piece.repeat(300_000 / piece.length());
    assertThat(text.prose(run + "\n\nx" + run + "end")).contains("end");
  }
}
