package dev.gauntlet.review;

import static dev.gauntlet.fake.model.Answers.finding;
import static dev.gauntlet.fake.model.Answers.raising;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Comment;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnchoringTest extends Scenario {

  @ParameterizedTest
  @ValueSource(
      strings = {
        BUG,
        "+    " + BUG,
        "items.get(0)",
        "return items\n  .get(0).price();",
        "-    return sum(items);\n+    " + BUG
      })
  void theLineComesFromTheQuote(String quote) {
    changeCart();
    model.answer(raising(finding("P1", "Empty cart throws", CART, quote).put("line", 40)));

    var result = review();

    assertThat(result.findings())
        .extracting(Finding::path, Finding::line, Finding::quote)
        .containsExactly(tuple(CART, 5, "    " + BUG));
    assertThat(result.verdict()).isEqualTo(Verdict.REQUEST_CHANGES);
    assertThat(paths(result, Coverage.Outcome.FINDING)).containsExactly(CART);
  }

  @Test
  void ofSeveralMatchesTheChangedOneNearestTheCitedLineIsTaken() {
    var block = lines(9, "step(#);") + "return null;\n";
    repository
        .write(CART, block)
        .branch()
        .write(CART, block + block.replace("step", "next") + block.replace("step", "last"));
    model.answer(
        raising(
            finding("P2", "One", CART, "return null;").put("line", 9),
            finding("P2", "Two", CART, "return null;").put("line", 27)));

    assertThat(review().findings()).extracting(Finding::line).containsExactly(20, 30);
  }

  @Test
  void removedCodeStandsAtItsGapAndADeletedFileOnTheBase() {
    repository
        .write(CART, "open();\ncheckOwner();\nsend();\n")
        .write("src/Gone.java", "a();\nb();\n")
        .branch()
        .write(CART, "open();\nsend();\n")
        .git("rm", "-q", "src/Gone.java");
    model.answer(
        raising(
            finding("P1", "No check", CART, "checkOwner();"),
            finding("P2", "Still called", "src/Gone.java", "b();")));

    assertThat(review().findings())
        .extracting(Finding::line, Finding::side)
        .containsExactly(tuple(2, Finding.Side.HEAD), tuple(2, Finding.Side.BASE));
  }

  @ParameterizedTest
  @CsvSource({
    "Ghost.java, " + BUG,
    CART + ", return invented();",
    "../outside.txt, anything",
    CART + ", ''"
  })
  void aBlockerLostToABadQuoteMakesTheReviewIncomplete(String path, String quote) {
    changeCart();
    model.answer(raising(finding("P1", "Throws", path, quote)));

    var result = review();

    assertThat(result.findings()).isEmpty();
    assertThat(result.comments())
        .extracting(Comment::reason)
        .containsExactly(Comment.Reason.UNANCHORED);
    assertThat(result.verdict()).isEqualTo(Verdict.INCOMPLETE);
  }

  @Test
  void olderCodeIsNotBlamedOnTheChange() {
    changeCart();
    model.answer(
        raising(finding("P1", "Shared list", CART, "List<Item> items = new ArrayList<>();")));

    var result = review();

    assertThat(result.comments())
        .extracting(Comment::reason, Comment::line)
        .containsExactly(tuple(Comment.Reason.UNTOUCHED, 2));
    assertThat(result.verdict()).isEqualTo(Verdict.APPROVE);
  }

  @Test
  void aBlockerThatQuotesTheWrongLineMayQuoteAgain() {
    changeCart();
    model.answer(call ->
        raising(
                finding(
                    "P1",
                    "Throws",
                    CART,
                    call.text().contains("YOUR DRAFT") ? BUG : "int total() {"))
            .apply(call));

    assertThat(review().findings()).extracting(Finding::line).containsExactly(5);
  }

  @Test
  void aModelDoesNotGradeItsOwnEvidence() {
    changeCart();
    model.answer(
        raising(
            finding("P0", "Inferred", CART, BUG).put("trigger", "inferred"),
            finding("P3", "Reproduced", CART, BUG).put("trigger", "reproduced"),
            finding("P0", "Doubtful", CART, BUG).put("confidence", 0.4)));

    var result = review();

    assertThat(result.findings())
        .extracting(Finding::title, Finding::severity, Finding::trigger, Finding::folded)
        .containsExactly(
            tuple("Inferred", Severity.P2, Finding.Trigger.INFERRED, false),
            tuple("Reproduced", Severity.P3, Finding.Trigger.CONSTRUCTED, true));
    assertThat(result.comments())
        .extracting(Comment::reason)
        .containsExactly(Comment.Reason.LOW_CONFIDENCE);
    assertThat(result.verdict()).isEqualTo(Verdict.APPROVE);
  }

  @Test
  void aSuggestionIsKeptOnlyWhereItReplacesWholeLines() {
    changeCart();
    var whole = finding("P2", "Whole", CART, BUG).put("suggestion", "return 0;");
    model.answer(_ ->
        Reply.json(
            Answers.reading(
                List.of(CART),
                whole,
                finding("P2", "Part", CART, "get(0)").put("suggestion", "first()"))));

    assertThat(review().findings())
        .extracting(Finding::suggestion)
        .containsExactly("    return 0;", null);
  }
}
