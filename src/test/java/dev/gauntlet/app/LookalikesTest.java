package dev.gauntlet.app;

import static dev.gauntlet.fake.model.Answers.finding;
import static dev.gauntlet.fake.model.Answers.raising;
import static dev.gauntlet.result.Finding.State.DECLINED;
import static dev.gauntlet.result.Finding.State.NEW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.github.FakePullRequest;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Call;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Verdict;
import java.time.Duration;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A decline covers its finding in all of its forms, and no other. */
class LookalikesTest extends AppScenario {
  private static final String TITLE = "Only one price counts in total";
  private static final String BUG = "return prices[0]";

  private FakePullRequest declined(Function<Call, Reply> script) {
    model.answer(script);
    start();
    var pull = settled(change().file("shop/tax.py", "rate = 1\n"));
    pull.comment(WRITER, "/gauntlet decline " + saved(pull).findings().getFirst().findingId());
    assertThat(saved(pull).verdict()).isEqualTo(Verdict.APPROVE);
    pass(Duration.ofMinutes(1));
    return pull;
  }

  private FakePullRequest declined() {
    return declined(raising(finding("P1", TITLE, FILE, BUG)));
  }

  private void assertStates(FakePullRequest pull, Finding.State... states) {
    assertThat(saved(pull).findings()).extracting(Finding::state).containsExactlyInAnyOrder(states);
  }

  @Test
  void aGraverFaultOnTheSameLineIsNew() {
    var pull = declined();
    model.answer(raising(finding("P0", "Leaks the supplier's margin", FILE, BUG)));
    pull.comment(WRITER, "/gauntlet full");
    assertStates(pull, NEW, DECLINED);
  }

  @Test
  void aFaultInNewCodeIsNewThoughItsQuoteTakesInTheDeclinedLine() {
    var pull = declined();
    var run = "os.system(prices.name)\n    " + BUG;
    model.answer(raising(finding("P1", "Shell injection", FILE, run)));
    pull.push(Map.of(FILE, CODE.replace(BUG, run)));
    assertStates(pull, NEW, DECLINED);
  }

  @Test
  void theSameSlipInANewFunctionIsNew() {
    var pull = declined();
    model.answer(
        raising(finding("P1", TITLE.replace("total", "refund"), FILE, BUG).put("line", 5)));
    pull.push(Map.of(FILE, CODE + "\n" + CODE.replace("total", "refund")));
    assertStates(pull, NEW, DECLINED);
  }

  @Test
  void theSameSlipWhereTheDeclinedOneUsedToStandIsNew() {
    var pull = declined();
    model.answer(
        raising(finding("P1", TITLE.replace("total", "refund"), FILE, BUG).put("line", 2)));
    pull.push(Map.of(FILE, CODE.replace("total", "refund") + "\n" + CODE));
    assertStates(pull, NEW, DECLINED);
  }

  @Test
  void anotherFaultInCodeThatWentAndCameBackIsNew() {
    var pull = declined();
    model.answer(raising());
    pull.push(Map.of(FILE, "def total(prices):\n    return 0\n"));
    settle();
    model.answer(raising(finding("P0", "Leaks the supplier's margin", FILE, BUG)));
    pull.push(Map.of(FILE, CODE.replace("total", "margin")));
    assertStates(pull, NEW);
    pull.push(Map.of("shop/tax.py", "rate = 2\n"));
    assertStates(pull, Finding.State.OPEN);
  }

  @Test
  void rewordedOnTheSameCodeItStaysDeclined() {
    var pull = declined();
    model.answer(raising(finding("P1", "The rest of the list is ignored", FILE, BUG)));
    pull.comment(WRITER, "/gauntlet full");
    assertStates(pull, DECLINED);
  }

  @Test
  void itsDuplicateDoesNotTakeItsPlace() {
    var both =
        raising(finding("P1", TITLE, FILE, BUG), finding("P1", "The sum is wrong", FILE, BUG));
    var pull =
        declined(call -> {
          var ids = Answers.candidates(call);
          return ids.size() == 2
              ? Answers.droppingTheLast(ids, "The same", ids.getFirst())
              : both.apply(call);
        });
    var calls = model.calls().size();
    pull.forcePush(Map.of(FILE, CODE, "shop/tax.py", "rate = 1\n"));
    assertStates(pull, DECLINED);
    assertThat(model.calls()).hasSize(calls);
  }

  @Test
  void aSecondSecretInTheFileIsNew() {
    start();
    var token = "TOKEN=ghp" + "_%sQ7vLm2Xc9RtB4nKe8WzH3sYd6UaJ5fGp\n";
    var pull = settled(change().file("deploy.sh", token.formatted("k3Tz")));
    pull.comment(WRITER, "/gauntlet decline " + saved(pull).findings().getFirst().findingId());
    assertStates(pull, DECLINED);
    pull.push(Map.of("deploy.sh", "set -e\n" + token.formatted("k3Tz")));
    assertStates(pull, DECLINED);
    pull.push(Map.of("deploy.sh", token.formatted("k3Tz") + token.formatted("w8Nb")));
    assertStates(pull, NEW);
  }

  @Test
  void aSecretThatReplacesADeclinedOneIsNew() {
    start();
    var token = "TOKEN=ghp" + "_%sQ7vLm2Xc9RtB4nKe8WzH3sYd6UaJ5fGp\n";
    var pull = settled(change().file("deploy.sh", token.formatted("k3Tz")));
    pull.comment(WRITER, "/gauntlet decline " + saved(pull).findings().getFirst().findingId());
    assertStates(pull, DECLINED);
    pull.push(Map.of("deploy.sh", token.formatted("w8Nb")));
    assertStates(pull, NEW);
  }
}
