package dev.gauntlet.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Suppression;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoverningAdrsTest extends Scenario {
  private static final String ADR = "docs/adr/0002-first-price.md";
  private static final String INDEX = "docs/adr/README.md";
  private static final String ACCEPTED = "## Status\n\nAccepted";

  private static String adr(String status) {
    return "# 2. Price a cart by its first item\n\n"
        + status
        + "\n\n## Decision\n\nOne item sets the price.\n\n## Considered & rejected\n\nSumming.\n";
  }

  private void verifier(Function<String, Reply> answer) {
    model.answer(
        Answers.raising(
            ids -> answer.apply(ids.getFirst()),
            Answers.finding("P2", "Only the first item is priced", CART, BUG)));
  }

  private void dropping(String settledBy, String reason) {
    verifier(
        id -> Answers.dropping(Map.of("findingId", id, "reason", reason, "settledBy", settledBy)));
  }

  private void assertUndone() {
    var result = review("--depth", "full");
    assertThat(result.findings())
        .extracting(Finding::title)
        .containsExactly("Only the first item is priced");
    assertThat(result.suppressions()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ACCEPTED,
        "Status\n------\n**Accepted** (2024-01-02). Supersedes 0001.",
        "* Status: accepted",
        "| Status | Accepted |"
      })
  void anAcceptedAdrSettlesEvenANoteAndOnlyTheVerifierSeesIt(String status) {
    repository
        .write(ADR, adr(status))
        .write(INDEX, "| 0001 | Old | Superseded by [0002](0002-first-price.md) |\n");
    changeCart();
    dropping("ADR 2", "Summing was weighed.");

    assertThat(review().suppressions())
        .extracting(Suppression::adr, Suppression::reason)
        .containsExactly(tuple("0002", "ADR 0002 settles it. Summing was weighed."));
    assertThat(model.calls().getFirst().text()).doesNotContain("One item sets the price");
    assertThat(model.calls().getLast().text()).contains("One item sets the price");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "## Status\nProposed",
        "Status: Deferred",
        "Status: not accepted",
        "No status",
        ACCEPTED + "\n\n> **Superseded by [0003](0003-sum.md)** (2025-01-01)",
        "> **Superseded by 0003**\n\n" + ACCEPTED
      })
  void noOtherStatusSettles(String status) {
    repository.write(ADR, adr(status));
    changeCart();
    dropping("ADR 0002", "Summing was weighed.");

    assertUndone();
    assertThat(model.calls().getLast().text()).doesNotContain("=== ADR");
  }

  @Test
  void theIndexAloneCanSupersede() {
    repository
        .write(ADR, adr(ACCEPTED))
        .write(INDEX, "| [Price](0002-first-price.md) | Superseded by 0003 |\n");
    changeCart();
    dropping("0002", "Summing was weighed.");

    assertUndone();
  }

  @ParameterizedTest
  @CsvSource({ADR + ",Status: Accepted", INDEX + ",| 0002 | Price | Accepted |"})
  void whatTheChangeTouchesDoesNotGovern(String path, String text) {
    repository.write(ADR, adr(ACCEPTED)).write(INDEX, "| 0002 | Pricing | Accepted |\n");
    changeCart();
    repository.write(path, text);
    dropping("ADR 0002", "Summing was weighed.");

    assertUndone();
  }

  @ParameterizedTest
  @CsvSource({
    "ADR 0007,Weighed.",
    "'',See docs/adr/0007-own.md.",
    "'',The ADR settles it.",
    "ADR 0002,And ADR-7 too.",
    "failure model: all,Accepted.",
    "'',The failure model accepts it."
  })
  void aDropThatCitesAnythingElseIsUndone(String settledBy, String reason) {
    repository.write(ADR, adr(ACCEPTED));
    changeCart();
    repository.write("docs/adr/0007-own.md", adr(ACCEPTED));
    dropping(settledBy, reason);

    assertUndone();
  }

  @Test
  void aHouseRuleIsAnotherKindOfDrop() {
    repository.write(ADR, adr(ACCEPTED));
    changeCart();
    dropping("AGENTS.md: carts hold one item", "A house rule settles it.");

    assertThat(review().suppressions()).singleElement().returns(false, Suppression::wasSettled);
  }

  @Test
  void newEvidenceMakesAProposalToSupersede() {
    repository.write(ADR, adr(ACCEPTED));
    changeCart();
    verifier(id -> {
      var proposal =
          Map.of("findingId", id, "adr", "0002", "evidence", "Carts now hold many items");
      return Reply.json(
          Map.of("dropped", List.of(), "order", List.of(), "supersedes", List.of(proposal)));
    });

    assertThat(review().findings().getFirst().body())
        .endsWith("Proposes to supersede ADR 0002. New evidence: Carts now hold many items.");
  }

  @Test
  void theNearestAdrsAreConsultedAndTheCutIsTold() {
    for (var i = 10; i < 30; i++) {
      repository.write(
          "docs/adr/00" + i + "-logs.md",
          "# Logs\n" + ACCEPTED + "\n## Decision\n" + lines(150, "Logs rotate on day #."));
    }
    repository.write("docs/adr/0040-price.md", adr(ACCEPTED) + lines(150, "Logs rotate on day #."));
    changeCart();
    dropping("ADR 0029", "Not shown, so not read.");

    var result = review();

    assertThat(model.calls().getLast().text())
        .contains("0040-price.md")
        .doesNotContain("0029-logs.md");
    assertThat(result.findings()).hasSize(1);
    assertThat(result.scope().agents().getLast().scope())
        .contains("not fully consulted", "of the 21");
  }

  @Test
  void aRememberedDropEndsWithItsAdr() {
    repository.write(ADR, adr(ACCEPTED));
    changeCart();
    repository.commit("Change");
    dropping("ADR 0002", "Summing was weighed.");
    review();
    assertThat(review().suppressions()).extracting(Suppression::adr).containsExactly("0002");
    assertThat(model.calls()).hasSize(2);

    repository.git("checkout", "-q", "main");
    repository
        .write(ADR, adr("Status: Superseded"))
        .commit("Think again")
        .git("checkout", "-q", "change");

    assertThat(review().findings()).hasSize(1);
  }
}
