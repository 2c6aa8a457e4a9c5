package dev.gauntlet.review;

import static dev.gauntlet.result.Coverage.Outcome.CLEAN;
import static dev.gauntlet.result.Coverage.Outcome.SKIPPED;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Call;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.result.Verdict;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SizeTest extends LookingUp {
  private static final String SMALL_ROUTE = "routes: {default: {contextTokens: 32000}}\n";
  private static final int SMALL_INPUT = 24_000;
  private static final Reply OVERFLOW =
      Reply.status(
          400,
          """
          {"error": {"code": "context_length_exceeded", "message": "Over the maximum context length"}}
          """);

  @Test
  void sixHundredFilesAreReadInFullWithRelatedOnesTogether() {
    repository.branch();
    for (var i = 0; i < 300; i++) {
      repository
          .write("src/m%d/unit%d.py".formatted(i % 15, i), lines(50, "a%d_# = #".formatted(i)))
          .write("tests/test_unit%d.py".formatted(i), lines(50, "b%d_# = #".formatted(i)));
    }

    var result = review();

    assertThat(result.verdict()).isEqualTo(Verdict.APPROVE);
    assertThat(paths(result, CLEAN)).hasSize(600);
    assertThat(shown('+')).hasSize(30_000);
    assertThat(model.calls())
        .extracting(Answers::files)
        .allSatisfy(files -> {
          assertThat(files.stream().map(path -> path.replaceAll(".*unit", "")).distinct())
              .hasSize(files.size() / 2);
          assertThat(files.stream().map(path -> path.replaceAll("/[^/]*$", "")).distinct())
              .hasSizeLessThanOrEqualTo(3);
        });
  }

  @Test
  void aTestGoesWithTheNearestSourceOfItsName() {
    repository.branch();
    List.of("a/cart.py", "b/cart.md", "b/cart.py", "b/tests/test_cart.py", "c/cart.py")
        .forEach(path -> repository.write(path, "x = 1\n"));

    review();

    assertThat(Answers.files(model.calls().getFirst()))
        .containsSequence("b/cart.py", "b/tests/test_cart.py");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\nkept #\nkept #\nkept #\nkept #\nkept #\nkept #\nkept #"})
  void aHugeFileIsSplitBetweenItsHunksOrInsideOne(String between) {
    operatorSets(SMALL_ROUTE);
    var line = "%s value number # of this rather long table of values" + between;
    repository
        .write("table.cfg", lines(500, line.formatted("old")))
        .branch()
        .write("table.cfg", lines(500, line.formatted("new")));

    assertThat(paths(review(), CLEAN)).containsExactly("table.cfg");
    assertThat(shown('+')).hasSize(500);
    assertThat(shown('-')).hasSize(500);
    assertThat(model.calls()).hasSizeGreaterThan(1);
    assertAllFit();
  }

  @ParameterizedTest
  @ValueSource(strings = {"word ", "長い行です"})
  void noRequestOutgrowsASmallContext(String word) {
    operatorSets(SMALL_ROUTE);
    var table = lines(100, "%1$s #.\n" + lines(7, word.repeat(70)).strip());
    repository
        .write("AGENTS.md", lines(9_000, "a"))
        .write("notes.txt", lines(500, word.repeat(20)))
        .write("table.cfg", table.formatted("old"))
        .branch()
        .write("table.cfg", table.formatted("new"))
        .commit(word.repeat(3_000) + "\n\n" + lines(20_000, "b"));
    var finding = Answers.finding("P1", "Wrong", "table.cfg", "new 1.");
    model.answer(call -> {
      if (Answers.isVerification(call)) {
        return Answers.raising().apply(call);
      }
      var answer = Answers.reading(Answers.files(call), finding);
      answer.putArray("lookups").add(lookup("read", "notes.txt"));
      return Reply.text(answer + lines(14_000, "c"));
    });

    assertThat(review().verdict()).isEqualTo(Verdict.REQUEST_CHANGES);
    assertThat(model.calls())
        .anyMatch(Answers::isVerification)
        .anyMatch(call -> call.text().contains("No further look-up"));
    assertAllFit();
  }

  @Test
  void aLineTooLongForTheContextSkipsOnlyItsFile() {
    operatorSets(SMALL_ROUTE);
    repository.write("AGENTS.md", lines(900, "Rule #.")).write("notes.txt", lines(999, "Note #."));
    changeCart();
    repository.write("wide.cfg", "word ".repeat(15_000)).write("fits.cfg", "word ".repeat(8_000));
    model.answer(call -> wanting(call, lookup("read", "notes.txt")));

    assertThat(paths(review(), SKIPPED)).containsExactly("wide.cfg");
    assertAllFit();
  }

  @Test
  void anOverflowSplitsTheBatch() {
    addFiles(8, 200);
    model.answer(call -> call.text().length() > 16_000 ? OVERFLOW : Answers.raising().apply(call));

    assertThat(paths(review(), CLEAN)).hasSize(8);
    assertThat(model.calls().getFirst().text()).hasSizeGreaterThan(16_000);
    assertThat(
            model.calls().stream()
                .map(Call::text)
                .filter(text -> text.length() <= 16_000)
                .flatMap(String::lines)
                .filter(line -> line.startsWith("+")))
        .hasSize(1_600);
  }

  @Test
  void anOverflowThatNeverEndsIsBounded() {
    addFiles(8, 200);
    model.answer(_ -> OVERFLOW);

    var result = review();

    assertThat(result.verdict()).isEqualTo(Verdict.INCOMPLETE);
    assertThat(paths(result, SKIPPED)).hasSize(8);
    assertThat(model.calls()).hasSizeLessThan(100);
  }

  @Test
  void pastTheBudgetTheRiskiestFilesHaveBeenRead() {
    operatorSets(SMALL_ROUTE + "limits: {inputTokens: 20000}\n");
    addFiles(6, 700);
    repository.write(
        "z/auth.py",
        "def check_permission(user):\n    return user.is_admin\n" + lines(900, "grant_# = f(#)"));

    var result = review();

    assertThat(personas(result)).contains("security-tenancy-reviewer");
    assertThat(paths(result, CLEAN)).contains("z/auth.py");
    assertThat(paths(result, SKIPPED)).contains("part5.cfg");
    assertThat(result.verdict()).isEqualTo(Verdict.INCOMPLETE);
    assertThat(result.verdictReason()).contains("token budget");
    assertThat(result.usage().inputTokens()).isLessThanOrEqualTo(20_000);
  }

  private void addFiles(int count, int length) {
    repository.branch();
    IntStream.range(0, count)
        .forEach(
            i -> repository.write("part" + i + ".cfg", lines(length, "part " + i + ", entry #")));
  }

  private Set<String> shown(char marker) {
    return prompts().lines().filter(line -> line.matches("[" + marker + "]\\w.*")).collect(toSet());
  }

  private void assertAllFit() {
    assertThat(model.calls())
        .extracting(call -> Prompt.estimateTokens(call.text() + call.schema()))
        .allMatch(tokens -> tokens <= SMALL_INPUT);
  }
}
