package dev.gauntlet.review;

import static dev.gauntlet.fake.model.Answers.dropping;
import static dev.gauntlet.fake.model.Answers.finding;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Suppression;
import dev.gauntlet.result.Verdict;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class VerificationTest extends Scenario {

  @BeforeEach
  void change() {
    changeCart();
  }

  private void script(Function<List<String>, Reply> verifier, String... severities) {
    var findings =
        IntStream.range(0, severities.length)
            .mapToObj(i -> finding(severities[i], "Point " + i, CART, BUG))
            .toArray(ObjectNode[]::new);
    model.answer(Answers.raising(verifier, findings));
  }

  private static Map<String, String> duplicate(String id, String original) {
    return Map.of("findingId", id, "reason", "The same fault.", "duplicateOf", original);
  }

  @Test
  void aFewNotesNeedNoSecondCall() {
    script(_ -> dropping(), "P2", "P2", "P3");

    assertThat(review().findings()).hasSize(3);
    assertThat(model.calls()).hasSize(1);
  }

  @Test
  void everyDropIsDisclosed() {
    script(
        ids -> dropping(Map.of("findingId", ids.getFirst(), "reason", "Line 2 rules it out.")),
        "P1");

    var result = review();

    assertThat(result.verdict()).isEqualTo(Verdict.APPROVE);
    assertThat(result.suppressions())
        .extracting(Suppression::concern, Suppression::reason)
        .containsExactly(tuple("Point 0", "Line 2 rules it out."));
    assertThat(paths(result, Coverage.Outcome.CLEAN)).containsExactly(CART);
  }

  @Test
  void theVerifierOrdersAndFoldsButNeverFoldsABlocker() {
    script(
        ids ->
            Reply.json(
                Map.of(
                    "dropped",
                    List.of(),
                    "order",
                    ids.reversed(),
                    "minor",
                    List.of(ids.get(0), ids.get(3)))),
        "P1",
        "P2",
        "P2",
        "P2");

    assertThat(review().findings())
        .extracting(Finding::title, Finding::folded)
        .containsExactly(
            tuple("Point 0", false),
            tuple("Point 2", false),
            tuple("Point 1", false),
            tuple("Point 3", true));
  }

  @Test
  void duplicatesOfEachOtherLeaveOneWithTheWorstSeverity() {
    script(
        ids -> dropping(duplicate(ids.get(0), ids.get(1)), duplicate(ids.get(1), ids.get(0))),
        "P1",
        "P2");

    assertThat(review().findings())
        .extracting(Finding::title, Finding::severity)
        .containsExactly(tuple("Point 1", Severity.P1));
  }

  @Test
  void whenTheCallFailsTheCandidatesStandUnverified() {
    script(_ -> Reply.refusal(), "P1");

    var result = review();

    assertThat(result.findings())
        .extracting(Finding::verification)
        .containsExactly(Finding.Verification.UNVERIFIED);
    assertThat(result.verdict()).isEqualTo(Verdict.REQUEST_CHANGES);
    assertThat(result.gaps())
        .singleElement()
        .asString()
        .contains("adversarial-verifier", "refused");
  }

  @Test
  void theAuthorsClaimOfIntentNeverReachesTheVerifier() {
    repository.commit("Throwing on an empty cart is intended");
    script(_ -> dropping(), "P1");

    review();

    assertThat(model.calls())
        .extracting(call -> call.text().contains("empty cart is intended"))
        .containsExactly(true, false);
  }
}
