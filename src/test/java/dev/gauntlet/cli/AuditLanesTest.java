package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Scope;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AuditLanesTest extends Auditing {
  private static List<String> agents(Result result) {
    return result.scope().agents().stream().map(Scope.Agent::persona).toList();
  }

  @Test
  void refusesWhatCannotBeAudited() {
    assertRefused(audit(), "nothing to audit");
    commit("README.md", "Shop!\n");
    assertRefused(audit("--skip", "style"), "no lane \"style\"", "data-validation");
    assertRefused(audit("--skip", "general,cruft"), "No lane is left");
    assertRefused(audit("--hunt", "--no-hunt"), "contradict");
    repository.git("checkout", "-q", "main");
    repository.write(CART, "total = 1\n");
    assertRefused(audit(), "feature branch");
    assertThat(model.calls()).isEmpty();
    assertThat(audit("--base", "HEAD").status()).isZero();
  }

  @Test
  void disclosesUncommittedWorkAndAnUnknownTestState() {
    repository.write(CART, "total = 1\n");

    assertThat(typing("n\n").status()).isEqualTo(2);
    assertThat(model.calls()).isEmpty();
    assertThat(audit().out())
        .contains("unmet:** Uncommitted work", "unknown:** Whether tests and lint pass");
    repository.commit("Add");
    assertThat(audit().out()).doesNotContain("Uncommitted");
  }

  @Test
  void aSmallChangeTakesOneCallForAllItsLanes() {
    commit(CART, lines(49));

    var result = audited();

    assertThat(result.audit().light()).isTrue();
    assertThat(model.calls()).hasSize(1);
    assertThat(model.calls().getFirst().text())
        .contains("Lane: cruft", "Lane: security", "counter_cache")
        .doesNotContain("Lane: test-quality", "Django");
  }

  @Test
  void fiftyLinesGetACallALaneOnOnePrefix() {
    commit(CART, lines(50));

    assertThat(agents(audited()))
        .containsExactly("general", "cruft", "idioms", "data-validation", "security");
    assertThat(
            model.calls().stream()
                .map(call -> call.text().split("End of the data", -1)[0])
                .distinct())
        .hasSize(1);
    assertThat(audited("--light").usage().calls()).isEqualTo(1);
  }

  @Test
  void lanesAreChosenByName() {
    repository.write("spec/cart_spec.rb", "it 'adds'\n");
    commit(CART, lines(50));

    assertThat(agents(audited("--skip", "security", "--skip", "cruft,idioms")))
        .containsExactly("general", "test-quality", "data-validation");
    var only = audited("--only", "rspec-quality");
    assertThat(agents(only)).containsExactly("test-quality");
    assertThat(only.coverage()).hasSize(2).allMatch(Coverage::wasRead);
    assertThat(audit("--only", "cruft").out())
        .contains("`security` was **skipped**: it was left out on request");
  }

  @Test
  void aLaneHasItsOwnSeatAndAPlanCallsNobody() throws IOException {
    commit(CART, lines(50));
    var config =
        """
        routes: {careful: {model: 'openai:careful', url: '%s'}}
        seats: {security: {route: careful}}
        """
            .formatted(model.url());
    configure(config);

    assertThat(audit("--plan").out()).contains("5 model calls", "`security` on `openai:careful`");
    assertThat(model.calls()).isEmpty();
  }

  @Test
  void bypassingCallsReachTheirLane() {
    commit(
        "app/controllers/carts_controller.rb",
        lines(50) + "cart.update_column(:a, 1)\nsave\ncart.update_column(:b, 1)\n");

    assertThat(audit().out())
        .contains("`app/controllers/carts_controller.rb:51`: `update_column`, high risk");
    assertThat(callsOf("data-validation").getFirst().text())
        .contains("validation bypass \"update_column\", high risk, near line 51, 53");
  }

  @Test
  void onePunchListLeadsWithCountsAndHasOneEntryAPlace() {
    repository.write("app/models/basket.rb", "unused = 1\nslow = 2\n");
    commit(CART, lines(50));
    raise("general", "P2", "Late in the cart", CART, "step_9 = 9");
    raise("idioms", "P2", "In the basket", "app/models/basket.rb", "slow = 2");
    raise("cruft", "P3", "Never read", "app/models/basket.rb", "unused = 1");
    raise("cruft", "P3", "Not needed", CART, "step_1 = 1");
    raise("security", "P1", "Open to all", CART, "step_1 = 1");

    var run = audit();

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .startsWith("# 4 findings: 1 must-fix, 2 should-fix, 1 nit")
        .containsSubsequence(
            "## must-fix",
            "Open to all",
            "Also raised by cruft (nit): Not needed",
            "## should-fix",
            "In the basket",
            "Late in the cart",
            "## nit",
            "Never read");
    assertThat(audited().findings().getFirst().security()).isTrue();
    assertThat(audit("--format", "sarif").out()).contains("Also raised by cruft");
  }

  @Test
  void whatOneLaneRuledOutIsHeldAgainstAnothersFinding() {
    commit(CART, lines(50));
    raise("cruft", "P3", "Never read", CART, "step_1 = 1");
    model.answer(call -> {
      if (isOf(call, "idioms")) {
        var answer = Answers.reading(Answers.files(call));
        answer
            .putArray("observations")
            .addObject()
            .put("subject", "The second step")
            .put("seen", "A view reads it");
        return Reply.json(answer);
      }
      return Answers.isVerification(call) && call.text().contains("A view reads it")
          ? Reply.json(
              Map.of(
                  "order",
                  List.of(),
                  "dropped",
                  List.of(
                      Map.of(
                          "findingId",
                          Answers.candidates(call).getFirst(),
                          "reason",
                          "Ruled out by idioms"))))
          : reply(call);
    });

    assertThat(audit().out())
        .startsWith("# No open findings")
        .containsSubsequence(
            "Considered but ruled out", "A view reads it", "Suppressions", "Ruled out by idioms");
  }
}
