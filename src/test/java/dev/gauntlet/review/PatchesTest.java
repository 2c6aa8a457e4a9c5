package dev.gauntlet.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.result.Finding;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A small fix is a diff that git applies. */
class PatchesTest extends Scenario {

  private Finding suggest(String path, String text) {
    repository.branch().write(path, text).commit("Work");
    model.answer(
        Answers.raising(
            Answers.finding("P2", "Wrong", path, "wrong()").put("suggestion", "check()\nright()")));
    return review().findings().stream()
        .filter(finding -> finding.title().equals("Wrong"))
        .findFirst()
        .orElseThrow();
  }

  static Stream<Arguments> files() {
    return Stream.of(
        Arguments.of("a.py", "a()\nwrong()\nb()\n", "a()\ncheck()\nright()\nb()\n"),
        Arguments.of("my größe \"x\".py", "a()\r\nwrong()\r\n", "a()\r\ncheck()\r\nright()\r\n"),
        Arguments.of("my file.py", "a()\nwrong()", "a()\ncheck()\nright()"));
  }

  @ParameterizedTest
  @MethodSource("files")
  void itApplies(String path, String before, String after) {
    repository
        .write(".git/fix.patch", suggest(path, before).patch())
        .git("apply", ".git/fix.patch");

    assertThat(repository.folder().resolve(path))
        .usingCharset(UTF_8)
        .binaryContent()
        .isEqualTo(after.getBytes(UTF_8));
  }

  @Test
  void thereIsNoneBesideASecret() {
    var finding = suggest("a.py", "key = '" + token(1) + "'\nwrong()\n");

    assertThat(finding.patch()).isNull();
    assertThat(finding.suggestion()).isEqualTo("check()\nright()");
  }
}
