package dev.gauntlet.review;

import static dev.gauntlet.fake.model.Answers.finding;
import static dev.gauntlet.fake.model.Answers.raising;
import static dev.gauntlet.result.Coverage.Outcome.CLEAN;
import static dev.gauntlet.result.Coverage.Outcome.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Comment;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Suppression;
import dev.gauntlet.result.Verdict;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Answers that are well meant and wrong. */
class OddAnswersTest extends Scenario {

  @Test
  void anAnswerCutOffInItsFourthFindingIsAskedForAgainInPartsAndNeverClosed() {
    changeCart();
    repository.write("src/Other.java", lines(40, "class Other# {}"));
    var four =
        Answers.reading(
                List.of(CART),
                IntStream.rangeClosed(1, 4)
                    .mapToObj(i -> finding("P2", "Point " + i, CART, BUG))
                    .toArray(ObjectNode[]::new))
            .toString();
    model.answer(call ->
        Answers.files(call).contains(CART)
            ? Reply.cutOff(four.substring(0, four.indexOf("Point 4")))
            : raising().apply(call));

    var result = review();

    assertThat(result.findings()).isEmpty();
    assertThat(paths(result, SKIPPED)).containsExactly(CART);
    assertThat(paths(result, CLEAN)).containsExactly("src/Other.java");
    assertThat(result.verdict()).isEqualTo(Verdict.INCOMPLETE);
  }

  @Test
  void aFalseClaimOfAbsenceMeetsTheDefinition() {
    var definition = "int parseTotal(String text)";
    var source =
        "class Cart {\n  int total() {\n    return %s;\n  }\n"
            + lines(300, "  int field#;")
            + definition
            + " { return 1; }\n}\n";
    repository
        .write(CART, source.formatted("0"))
        .branch()
        .write(CART, source.formatted("parseTotal(raw)"));
    model.answer(
        raising(
            ids -> Answers.droppingTheLast(ids, "Line 305 defines it.", ""),
            finding("P1", "parseTotal is undefined", CART, "parseTotal(raw)")));

    var result = review();

    assertThat(model.calls())
        .hasSize(2)
        .allSatisfy(call -> assertThat(call.text()).contains(definition));
    assertThat(result.suppressions())
        .extracting(Suppression::concern)
        .containsExactly("parseTotal is undefined");
    assertThat(result.verdict()).isEqualTo(Verdict.APPROVE);
  }

  @Test
  void emptyAdviceIsKeptOutOfSight() {
    changeCart();
    model.answer(
        raising(
            finding("P2", "Consider testing this change", CART, ""),
            finding("P3", "Consider a better name", CART, BUG)));

    var result = review();

    assertThat(result.comments())
        .extracting(Comment::title)
        .containsExactly("Consider testing this change");
    assertThat(result.findings())
        .extracting(Finding::title, Finding::folded)
        .containsExactly(tuple("Consider a better name", true));
    assertThat(result.verdict()).isEqualTo(Verdict.APPROVE);
  }

  @Test
  void anEndpointWithNoModelNameIsNeverCalled() {
    changeCart();
    variables.put("GAUNTLET_MODEL", "openai:");

    var run = run();

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("GAUNTLET_MODEL");
    assertThat(model.calls()).isEmpty();
  }

  @Test
  void aDashIsAMarkerUnlessTheLineHasIt() {
    repository
        .write("jobs.yml", "- deploy\nlimit: 1\nwait: a-retry\nretry\n")
        .branch()
        .write("jobs.yml", "- deploy\nlimit: 2\nwait: a-retry\nafter: deploy\n");
    model.answer(
        raising(
            finding("P2", "Hunk", "jobs.yml", "-limit: 1\n+limit: 2"),
            finding("P2", "Removed", "jobs.yml", "-retry"),
            finding("P2", "Older", "jobs.yml", "- deploy")));

    var result = review();

    assertThat(result.findings()).extracting(Finding::quote).containsExactly("limit: 2", "retry");
    assertThat(result.comments())
        .extracting(Comment::reason, Comment::line)
        .containsExactly(tuple(Comment.Reason.UNTOUCHED, 1));
  }
}
