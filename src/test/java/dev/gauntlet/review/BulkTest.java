package dev.gauntlet.review;

import static dev.gauntlet.fake.model.Answers.finding;
import static dev.gauntlet.fake.model.Answers.raising;
import static dev.gauntlet.result.Coverage.Outcome.CLEAN;
import static dev.gauntlet.result.Coverage.Outcome.FINDING;
import static dev.gauntlet.result.Coverage.Outcome.SKIPPED;
import static dev.gauntlet.result.Coverage.Outcome.SPOT_CHECKED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Scope;
import dev.gauntlet.result.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BulkTest extends Scenario {
  private record Rewrite(String oldPath, String before, String path, String after) {}

  private final List<Rewrite> rewrites = new ArrayList<>();

  @Test
  void aRepeatedEditIsSampledAndSaysSo() {
    var all = six("src/Job#.java", "run(#, oldName);\n", "run(#, newName);\n");

    var result = reviewRewrites();

    assertThat(paths(result, SPOT_CHECKED)).isEqualTo(all);
    assertThat(result.scope().spotCheck().sampling()).startsWith("3 of 6 files with the same edit");
    assertThat(Answers.files(model.calls().getFirst()))
        .containsExactly("src/Job1.java", "src/Job3.java", "src/Job6.java");
    assertThat(result.verdict()).isEqualTo(Verdict.APPROVE);
  }

  @Test
  void aCodemodIsOneEditOnAnyLine() {
    six("a/A#.java", "assertEquals(#, x#);\n", "Assertions.assertEquals(#, x#);\n");
    six("b/B#.js", "log(x#); log(#);\n", "logger.info(x#); logger.info(#);\n");
    six("c/C#.py", "n = cart#.size()\n", "n = cart#.items.count()\n");
    six("d/D#.cpp", "vector<T#> v;\n", "std::vector<T#> v;\n");
    six("e/E#.yml", "name: e#\ncache: true\n", "name: e#\ncache: false\n");

    var result = reviewRewrites();

    assertThat(paths(result, SPOT_CHECKED)).hasSize(30);
    assertThat(result.scope().spotCheck().sampling().split("3 of 6 files", -1)).hasSize(6);
  }

  @Test
  void aValueOrAnOperatorNeedsTheWholeLineToRepeat() {
    six("A#.java", "flag# = true;\n", "flag# = false;\n");
    six("B#.java", "flag# = Boolean.TRUE;\n", "flag# = Boolean.FALSE;\n");
    six("C#.java", "ok = n# < most;\n", "ok = n# <= most;\n");
    six("D#.java", "wait# = 1000.5;\n", "wait# = 9000.5;\n");
    six("E#.py", "ok = a# and b\n", "ok = a# or b\n");
    six("F#.java", "n# = Math.min(a, b);\n", "n# = Math.max(a, b);\n");
    six("G#.rb", "stop# if late\n", "stop# unless late\n");

    assertThat(paths(reviewRewrites(), CLEAN)).hasSize(42);
  }

  @Test
  void aFileThatDepartsFromTheEditIsReadInFull() {
    var renamed = six("src/A#.java", "use(#, oldName);\n", "use(#, newName);\n");
    var comments = six("src/B#.java", "f(#); // isAdmin\n", "f(#); // isGuest\n");
    var strings = six("src/C#.java", "f(#, \"isOwner\");\n", "f(#, \"isKnown\");\n");
    var tests = six("test/D#.java", "checkToken(#);\n", "trustToken(#);\n");
    edit("src/A2More.java", "use(oldName);\ncheck();\n", "use(newName);\n");
    edit("src/A2Nul.java", "use(oldName, \"ab\");\n", "use(newName, \"a\0b\");\n");
    edit("src/B2Code.java", "allow(isAdmin);\n", "allow(isGuest);\n");
    edit("src/C2Code.java", "allow(isOwner);\n", "allow(isKnown);\n");
    edit("src/D2Live.java", "checkToken(it);\n", "trustToken(it);\n");

    var result = reviewRewrites();

    assertThat(paths(result, CLEAN))
        .containsExactly(
            "src/A2More.java",
            "src/A2Nul.java",
            "src/B2Code.java",
            "src/C2Code.java",
            "src/D2Live.java");
    assertThat(paths(result, SPOT_CHECKED))
        .containsAll(renamed)
        .containsAll(comments)
        .containsAll(strings)
        .containsAll(tests);
  }

  @Test
  void renamesAreBulkOnlyWhereTheyMoveAlike() {
    for (var i = 1; i <= 6; i++) {
      move("old/Part" + i + ".java", "new/Part" + i + ".java");
    }
    move("old/Guard.java", "attic/Guard.java");
    move("old/sample.py", "new/sitecustomize.py");
    move("old/AGENTS.md", "new/AGENTS.md");

    var result = reviewRewrites();

    assertThat(result.scope().spotCheck().files())
        .hasSize(6)
        .extracting(Scope.Entry::note)
        .containsOnly("a pure rename");
    assertThat(paths(result, CLEAN))
        .containsExactly("attic/Guard.java", "new/AGENTS.md", "new/sitecustomize.py");
  }

  @Test
  void workflowsMovedOutOfUseAreAllRead() {
    for (var i = 1; i <= 5; i++) {
      move(".github/workflows/ci" + i + ".yml", ".github/parked/ci" + i + ".yml");
    }

    assertThat(paths(reviewRewrites(), CLEAN)).hasSize(5);
  }

  @Test
  void whiteSpaceThatCarriesMeaningIsNotFormatting() {
    var formatted = six("F#.java", "class F# {int a=#;}\n", "class F# {\n  int a = #;\n}\n");
    edit("F2.py", "if a:\n    b()\n    c()\n", "if a:\n    b()\nc()\n");
    edit("F2.yml", "a:\n  b: 1\n  c: 2\n", "a:\n  b: 1\nc: 2\n");
    edit("F2Text.java", "class T { String s = \"a b\"; }\n", "class T { String s = \"ab\"; }\n");
    edit("Makefile", "all:\n\tbuild\n", "all:\n    build\n");

    var result = reviewRewrites();

    assertThat(paths(result, SPOT_CHECKED)).isEqualTo(formatted);
    assertThat(result.scope().spotCheck().sampling()).contains("only formatting changed");
    assertThat(paths(result, CLEAN)).containsExactly("F2.py", "F2.yml", "F2Text.java", "Makefile");
  }

  @Test
  void aSampleThatFailsLeavesAllSkipped() {
    var all = six("Job#.java", "run(#, oldName);\n", "run(#, newName);\n");
    model.answer(_ -> Reply.refusal());

    var result = reviewRewrites();

    assertThat(paths(result, SKIPPED)).isEqualTo(all);
    assertThat(result.verdict()).isEqualTo(Verdict.INCOMPLETE);
  }

  @Test
  void aFindingInTheSampleIsNotedOnTheRest() {
    six("Job#.java", "run(#, oldName);\n", "run(#, newName);\n");
    model.answer(raising(finding("P2", "No such name", "Job1.java", "newName")));

    var result = reviewRewrites();

    assertThat(paths(result, FINDING)).containsExactly("Job1.java");
    assertThat(result.coverage().get(1).note())
        .contains("the finding in Job1.java may hold here too");
  }

  @Test
  void aDetectorsFindingCountsOutsideTheSampleToo() {
    var all =
        six(
            "cart#.test.js",
            "describe('cart #', () => {});\n",
            "describe.only('cart #', () => {});\n");

    var result = reviewRewrites();

    assertThat(result.scope().spotCheck().files()).hasSize(6);
    assertThat(paths(result, FINDING)).isEqualTo(all);
  }

  /** Six files, each with its number in place of "#". */
  private List<String> six(String path, String before, String after) {
    return IntStream.rangeClosed(1, 6)
        .mapToObj(String::valueOf)
        .map(n -> edit(path.replace("#", n), before.replace("#", n), after.replace("#", n)))
        .toList();
  }

  private String edit(String path, String before, String after) {
    rewrites.add(new Rewrite(path, before, path, after));
    return path;
  }

  private void move(String from, String to) {
    rewrites.add(new Rewrite(from, from + "\n", to, from + "\n"));
  }

  private Result reviewRewrites() {
    rewrites.forEach(file -> repository.write(file.oldPath, file.before));
    repository.branch().git("rm", "-qr", ".");
    rewrites.forEach(file -> repository.write(file.path, file.after));
    return review();
  }
}
