package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Audit;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class AuditHuntTest extends Auditing {
  private static final String WAITS = "Phase 4 decision: asked (unsure: fixes are still to come)";
  private static final String NONE_FIRED = "Phase 4 decision: asked (none fired)";
  private static final String MIGRATION = "db/migrate/1_add_note.rb";

  @Test
  void fourHundredLinesAreNotLargeAndOneMoreIs() {
    repository.write("Gemfile.lock", lines(500)).write("db/schema.rb", lines(500));
    commit(CART, lines(400));
    audited("--only", "cruft");
    assertThat(audit("--only", "cruft").out())
        .contains("\n" + NONE_FIRED + "\n", "400 lines changed in 1 file");
    assertThat(callsOf(HUNT)).isEmpty();

    commit(CART, lines(401));
    var run = audit("--only", "cruft", "--format=json");

    assertThat(run.err()).contains("expensive pass");
    assertThat(decisions(run.result()))
        .containsExactly(NONE_FIRED, "Phase 4 decision: ran (large)");
    assertThat(callsOf(HUNT)).hasSize(1);
  }

  @Test
  void itSeesNoFindingJoinsTheListAndRunsOnce() {
    repository.write(MIGRATION, "add_column :carts, :note\n");
    commit(CART, "one = 1\ntwo = 2\n");
    raise("cruft", "P3", "Quite unused", CART, "one = 1");
    raise(HUNT, "P1", "Off by one", CART, "one = 1");

    var first = audited("--focus", "the totals");

    assertThat(decisions(first))
        .containsExactly("Phase 4 decision: ran (risky by scope: migration)");
    assertThat(callsOf(HUNT).getFirst().text())
        .doesNotContain("Quite unused", "the totals", "risky");
    assertThat(first.findings())
        .singleElement()
        .matches(entry -> entry.blocks() && entry.body().contains("Quite unused"));
    assertThat(first.usage().calls()).isEqualTo(model.calls().size());
    assertThat(states(audited())).containsExactly("Off by one open");

    commit(CART, "one = 0\ntwo = 2\n");
    var last = audited();

    assertThat(states(last)).containsExactly("Off by one fixed");
    assertThat(decisions(last)).isEqualTo(decisions(first));
    assertThat(callsOf(HUNT)).hasSize(1);
    assertThat(decisions(audited("--hunt"))).endsWith("Phase 4 decision: ran (user request)");
    assertThat(audit().out()).contains("ready for human review.**");
  }

  @Test
  void itWaitsForAMustFixAndThenHuntsInTheFix() {
    commit(CART, "one = 1\n");
    raise("general", "P1", "Wrong", CART, "one = 1");
    assertThat(decisions(audited())).containsExactly(WAITS);

    commit(CART, "one = 2\n");

    assertThat(decisions(audited()))
        .containsExactly(WAITS, "Phase 4 decision: ran (risky by fixes: must-fix)");
    assertThat(callsOf(HUNT).getFirst().text()).contains("+one = 2");
  }

  @Test
  void aDeclinedMustFixIsNoTrigger() {
    commit(CART, "one = 1\n");
    raise("general", "P1", "Wrong", CART, "one = 1");

    assertThat(decisions(audited("--decline", idOf(audited(), "Wrong")))).endsWith(NONE_FIRED);
  }

  @Test
  void aFixThatRewritesAGuardIsATriggerEvenInAnAmendedCommit() {
    commit(CART, "if items.size < 1\n  return\nend\nx = 1\n");
    raise("idioms", "P3", "Use empty?", CART, "if items.size < 1");
    raise("cruft", "P3", "Unused", CART, "x = 1");
    audited();
    commit(CART, "if items.size < 1\n  return\nend\n");
    assertThat(decisions(audited())).containsExactly(NONE_FIRED);

    repository
        .write(CART, "if items.empty?\n  return\nend\n")
        .git("commit", "-qa", "--amend", "-m", "Edit");

    assertThat(audit().out())
        .contains("Phase 4 decision: ran (risky by fixes: guard rewrite)", "(nit) (guard rewrite)");
  }

  @Test
  void aGuardThatChangedWithNoFixIsADoubt() {
    commit(CART, "validates :name, presence: true\n");
    audited();
    commit(CART, "validates :name, presence: false\n");

    assertThat(audit().out())
        .contains(
            "asked (unsure: a later edit may have rewritten a guard)",
            "a guard, in app/models/cart.rb");
  }

  @Test
  void anOptOutIsRememberedAndOnlyRiskyFixesAskAgain() {
    repository.write(MIGRATION, "add_column :carts, :note\n");
    commit(CART, "one = 1\n");
    raise("general", "P1", "Wrong", CART, "one = 1");
    audited("--no-hunt");
    assertThat(decisions(audited())).containsExactly("Phase 4 decision: opted out up front");

    commit(CART, "one = 2\n");
    assertThat(typing("n\n").err()).contains("You opted out", "(must-fix)");

    assertThat(typing("y\n").err()).doesNotContain("[y/n");
    assertThat(decisions(audited()))
        .containsExactly(
            "Phase 4 decision: opted out up front",
            "Phase 4 decision: asked (opted out; risky by fixes)",
            "Phase 4 answer: declined");
    assertThat(callsOf(HUNT)).isEmpty();
    assertThat(decisions(audited("--hunt"))).endsWith("Phase 4 decision: ran (user request)");
  }

  @Test
  void aRequestBeforeTheFixesIsKeptForTheFinalState() {
    commit(CART, "one = 1\n");
    raise("cruft", "P3", "Unused", CART, "one = 1");
    audited("--accept", "all", "--hunt");
    assertThat(callsOf(HUNT)).isEmpty();

    commit(CART, "two = 2\n");

    assertThat(decisions(audited()))
        .containsExactly(WAITS, "Phase 4 answer: accepted", "Phase 4 decision: ran (user request)");
  }

  @Test
  void aTerminalAcceptsTheOfferAndTriagesWhatIsCaught() {
    commit(CART, "one = 1\n");
    raise(HUNT, "P2", "Off by one", CART, "one = 1");

    var run = typing("y\nnone\n", "--format=json");

    assertThat(run.err()).contains("None of the bug hunt's triggers fired");
    assertThat(decisions(run.result())).containsExactly(NONE_FIRED, "Phase 4 answer: accepted");
    assertThat(states(audited())).containsExactly("Off by one declined");
  }

  @Test
  void aFailedHuntIsAGapAndIsTriedAgain() {
    commit(MIGRATION, "add_column :carts, :note\n");
    model.answer(call -> isOf(call, HUNT) ? Reply.refusal() : reply(call));

    var run = audit();

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out())
        .contains("audit incomplete", "The bug hunt did not finish")
        .doesNotContain("ready for human review");
    model.answer(this::reply);
    assertThat(audited().audit().hunt().stage()).isEqualTo(Audit.Hunt.Stage.RAN);
  }

  @Test
  void itDrawsOnTheSameBudget() throws IOException {
    commit(MIGRATION, "add_column :carts, :note\n");
    configure("limits: {inputTokens: 9000}");
    model.answer(call -> reply(call).withInputTokens(8_900));

    assertThat(audited().gaps()).singleElement().asString().contains("bug hunt", "budget is spent");
  }
}
