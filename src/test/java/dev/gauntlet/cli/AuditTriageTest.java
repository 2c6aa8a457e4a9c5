package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.result.Finding;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AuditTriageTest extends Auditing {
  @BeforeEach
  void findThree() {
    commit(CART, "one = 1\ntwo = 2\nthree = 3\n");
    raise("general", "P1", "Wrong", CART, "one = 1");
    raise("cruft", "P3", "Also unused", CART, "one = 1");
    raise("idioms", "P2", "Clumsy", CART, "two = 2");
    raise("cruft", "P3", "Unused", CART, "three = 3");
  }

  @Test
  void aDeclineTakesTheWholeEntryAndIsPickedUpLater() {
    var id = idOf(audited(), "Wrong");

    var run = audit("--decline", id + "=Meant so", "--no-hunt");

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains(
            "Declined by `ada`. Reason: Meant so.",
            "ready for human review, with 1 declined finding (1 must-fix) and 2 open findings");
    assertThat(states(audited())).containsExactly("Clumsy open", "Unused open", "Wrong declined");
    assertThat(callsOf("general")).hasSize(1);
  }

  @Test
  void acceptingABandDeclinesWhatIsBelowButNeverAMustFix() {
    var result = audited("--accept", "should-fix");

    assertThat(states(result)).containsExactly("Wrong new", "Clumsy new", "Unused declined");
    assertThat(audited().audit().accepted())
        .containsExactly(idOf(result, "Wrong"), idOf(result, "Clumsy"));

    repository.git("checkout", "-q", "-b", "other");
    assertThat(states(audited("--accept", "none")))
        .containsExactly("Wrong new", "Clumsy declined", "Unused declined");
  }

  @Test
  void anUnknownIdIsRefusedWithTheOpenOnes() {
    var id = idOf(audited(), "Clumsy");

    assertRefused(audit("--decline", "a-nope"), "a-nope", id);
    assertRefused(audit("--accept", "mustfix"), "mustfix");
    assertThat(audited().findings()).allMatch(Finding::stands);
  }

  @Test
  void aTerminalShowsTheListAndAsksUntilAllIsDecided() {
    var first = audited();

    var run =
        typing(
            "what\ndecline " + idOf(first, "Clumsy") + " We like it\nmust-fix\n", "--format=json");

    assertThat(run.err())
        .containsSubsequence(
            "3 findings: 1 must-fix",
            "Wrong",
            "Which will you fix?",
            "No open finding has the id \"what\"",
            "2 undecided>");
    assertThat(states(run.result()))
        .containsExactly("Wrong open", "Clumsy declined", "Unused declined");
    assertThat(typing("").err()).doesNotContain("Which will you fix?");
  }

  @Test
  void nothingIsDecidedByTheEndOfInputOrAskedAgainstAFlag() {
    assertThat(typing("", "--format=json").result().findings()).allMatch(Finding::stands);
    assertThat(typing("none\n", "--no-prompt").err()).doesNotContain("Which will you fix?");
  }

  @Test
  void aDeclinedNitDoesNotSilenceAReviewsBlockerInTheSameCode() {
    audited("--accept", "must-fix");
    model.answer(Answers.raising(Answers.finding("P1", "Crashes", CART, "three = 3")));

    assertThat(review().status()).isEqualTo(1);
  }
}
