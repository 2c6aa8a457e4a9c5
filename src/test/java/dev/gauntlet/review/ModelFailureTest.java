package dev.gauntlet.review;

import static dev.gauntlet.result.Coverage.Outcome.CLEAN;
import static dev.gauntlet.result.Coverage.Outcome.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Verdict;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** No failure ever looks like an approval. */
class ModelFailureTest extends Scenario {

  static Stream<Arguments> failures() {
    var wrongType =
        Answers.reading(
            List.of(CART), Answers.finding("P1", "Throws", CART, BUG).put("line", "ten"));
    return Stream.of(
        argumentSet("dead", Reply.status(503, "down").withHeader("retry-after-ms", "1"), "503"),
        argumentSet("wrong key", Reply.status(401, "{}"), "GAUNTLET_MODEL_KEY"),
        argumentSet("wrong name", Reply.status(404, "{}"), "GAUNTLET_MODEL"),
        argumentSet("prose", Reply.text("Looks good to me!"), "JSON"),
        argumentSet("empty object", Reply.text("{}"), "findings"),
        argumentSet("wrong type", Reply.json(wrongType), "line"),
        argumentSet("refusal", Reply.refusal(), "refused"),
        argumentSet("cut off", Reply.cutOff("{\"findings\": [{\"title\": \"Thr"), "output"),
        argumentSet(
            "prompt cut by the server",
            Reply.json(Answers.reading(List.of(CART))).withInputTokens(20),
            "tokens"),
        argumentSet("file left out", Reply.json(Answers.reading(List.of())), "left it out"));
  }

  @ParameterizedTest
  @MethodSource("failures")
  void endsIncompleteNamingTheCauseAndTheFiles(Reply reply, String cause) {
    changeCart();
    model.answer(_ -> reply);

    var run = run("--format", "json");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.result().verdict()).isEqualTo(Verdict.INCOMPLETE);
    assertThat(run.result().verdictReason()).contains(CART, cause);
    assertThat(paths(run.result(), SKIPPED)).containsExactly(CART);
  }

  @Test
  void withNoModelTheSettingsAreNamed() {
    changeCart();
    variables.remove("GAUNTLET_MODEL");

    var result = review();

    assertThat(result.verdict()).isEqualTo(Verdict.INCOMPLETE);
    assertThat(result.verdictReason()).contains(CART, "GAUNTLET_MODEL");
    assertThat(model.calls()).isEmpty();
  }

  @Test
  void aBadAnswerGetsOneRepair() {
    changeCart();
    model.answer(call ->
        call.text().contains("=== YOUR DRAFT\n| Looks fine")
            ? Answers.raising().apply(call)
            : Reply.text("Looks fine"));

    assertThat(review().verdict()).isEqualTo(Verdict.APPROVE);
    assertThat(model.calls()).hasSize(2);
  }

  @Test
  void proseAroundAFencedObjectIsUnwrapped() {
    changeCart();
    model.answer(_ ->
        Reply.text("Here you are:\n```json\n" + Answers.reading(List.of(CART)) + "\n```\nEnjoy."));

    assertThat(review().verdict()).isEqualTo(Verdict.APPROVE);
    assertThat(model.calls()).hasSize(1);
  }

  @Test
  void onlyTheFileThatWasLeftOutIsSkippedAndForeignRowsAreIgnored() {
    changeCart();
    repository.write("src/Other.java", "class Other {}\n");
    model.answer(_ -> Reply.json(Answers.reading(List.of("./" + CART, "Ghost.java"))));

    var result = review();

    assertThat(result.coverage())
        .extracting(Coverage::path, Coverage::outcome)
        .containsExactly(tuple(CART, CLEAN), tuple("src/Other.java", SKIPPED));
    assertThat(model.calls()).hasSize(2);
  }
}
