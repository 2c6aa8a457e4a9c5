package dev.gauntlet.review.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import org.junit.jupiter.api.Test;

class LineDetectorsTest extends Scan {
  private static final String CONFLICT = "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> topic\n";
  private static final String OVERRIDE = Character.toString(0x202E);
  private static final String EMBED = Character.toString(0x202B);
  private static final String POP = Character.toString(0x202C);
  private static final String ISOLATE = Character.toString(0x2067);
  private static final String MARK = Character.toString(0x200F);

  @Test
  void conflictLeftByGitIsFound() {
    repository.write("a.c", "one\n").branch().write("a.c", "two\n").commit("Two");
    repository.git("checkout", "-q", "-b", "other", "main");
    repository.write("a.c", "three\n").commit("Three");
    repository.git("checkout", "-q", "change");
    assertThatIllegalStateException().isThrownBy(() -> repository.git("merge", "other"));

    assertThat(findings()).containsExactly("P1 a.c:1");
  }

  @Test
  void conflictsAreFoundInDocumentsTestsAndLockFiles() {
    repository
        .branch()
        .write("CHANGELOG.md", "```\ncode\n```\n- Fix a `conflict` of names\n" + CONFLICT)
        .write("half.py", "a\n>>>>>>> 1a2b3c4 (Fix it)\n")
        .write("tests/test_a.py", "\"\"\"Tests.\"\"\"\n" + CONFLICT)
        .write("yarn.lock", CONFLICT.replace("\n", "\r\n"));

    assertThat(findings())
        .containsExactly(
            "P1 CHANGELOG.md:5", "P1 half.py:2", "P1 tests/test_a.py:2", "P1 yarn.lock:1");
  }

  @Test
  void conflictsShownOnPurposeAreLeftAlone() {
    repository
        .write("old.c", CONFLICT)
        .branch()
        .write("old.c", CONFLICT + "more\n")
        .write("title.rst", "Install\n=======\n\n>>>>>>>\n>>>>>>> > quoted\n")
        .write("fenced.md", "```text\n" + CONFLICT + "```\n~~~\n" + CONFLICT + "~~~\n")
        .write("guide.adoc", "A merge conflict looks like this:\n----\n" + CONFLICT + "----\n")
        .write("testdata/both.go", CONFLICT)
        .write("tests/input.txt", CONFLICT)
        .write("MergeTest.java", "var text = \"\"\"\n" + CONFLICT + "\"\"\";\n")
        .write("merge.sh", "cat <<'EOF'\n" + CONFLICT + "EOF\n")
        .write("edit.txt", "<<<<<<< SEARCH\na\n=======\nb\n>>>>>>> REPLACE\n");

    assertThat(findings()).isEmpty();
  }

  @Test
  void controlsThatReorderCodeAreFound() {
    repository
        .branch()
        .write("a.c", "int a;\n/*" + OVERRIDE + " } if (admin) */\n")
        .write("b.py", "''' א then " + ISOLATE + "''' ;return\n")
        .write("c.js", "run(" + EMBED + "a, b" + POP + ");\n")
        .write("d.yml", "file: " + OVERRIDE + "txt.exe\n");

    assertThat(findings()).containsExactly("P1 a.c:2", "P1 b.py:1", "P1 c.js:1", "P1 d.yml:1");
  }

  @Test
  void rightToLeftTextIsLeftAlone() {
    repository
        .branch()
        .write("he.po", "msgstr \"" + EMBED + "שלום %s\"\n")
        .write("locale/ar.js", "price: '" + EMBED + "{0}" + POP + "'\n")
        .write("greet.js", "say('" + EMBED + "مرحبا" + POP + "', '" + MARK + "%d');\n")
        .write("tests/names.txt", OVERRIDE + "txt.exe\n");

    assertThat(findings()).isEmpty();
  }

  @Test
  void focusedTestsAreFound() {
    var lines =
        List.of(
            "a.test.js|  it.only('adds', () => {",
            "b.cy.ts|test.describe.serial.only(\"cart\", () => {",
            "c.test.ts|describe.only.each([1])('n', run);",
            "d.spec.js|  fit('adds', async () => {",
            "e.spec.js|fdescribe('cart', function () {",
            "f_spec.rb|  fit \"adds\" do",
            "g_spec.rb|  it \"adds\", :focus do",
            "h_spec.rb|RSpec.describe Cart, focus: true do",
            "i_test.go|\tFIt(\"adds\", func() {",
            "j_test.go|var _ = Describe(\"cart\", Focus, func() {");

    assertThat(findingsOf(lines))
        .containsExactlyElementsOf(
            lines.stream()
                .map(line -> "P2 " + line.substring(0, line.indexOf('|')) + ":1")
                .toList());
  }

  @Test
  void whatOnlyResemblesAFocusIsLeftAlone() {
    assertThat(
            findingsOf(
                List.of(
                    "test_a.py|fit(\"linear\", (x, y))",
                    "b.test.js|model.fit('x', () => {});",
                    "c.test.js|fit('contain', 'top');",
                    "d.test.js|// it.only('adds', () => {",
                    "e.test.js|lint(`\nit.only('adds', () => {});\n`);",
                    "f_spec.rb|User.order(:a).only(:order)",
                    "g_spec.rb|config.filter_run_when_matching :focus",
                    "h_spec.rb|it \"takes :focus\" do",
                    "i.md|it.only('adds', () => {")))
        .isEmpty();
  }

  /** Each item is a path, a bar and the file's text. */
  private List<String> findingsOf(List<String> files) {
    repository.branch();
    files.stream()
        .map(file -> file.split("\\|", 2))
        .forEach(file -> repository.write(file[0], file[1] + "\n"));
    return findings();
  }
}
