package dev.gauntlet.review;

import static dev.gauntlet.fake.model.Answers.finding;
import static dev.gauntlet.fake.model.Answers.raising;
import static dev.gauntlet.result.Finding.State.FIXED;
import static dev.gauntlet.result.Finding.State.NEW;
import static dev.gauntlet.result.Finding.State.OPEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Suppression;
import dev.gauntlet.result.Verdict;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A finding from one review to the next. */
class FindingStatesTest extends Scenario {
  private static final String TITLE = "Empty cart throws";

  private String id;

  @BeforeEach
  void findTheBug() {
    changeCart();
    model.answer(raising(finding("P1", TITLE, CART, BUG)));
    id = review().findings().getFirst().findingId();
    model.answer(raising());
  }

  private void assertOnly(Result result, Finding.State state, Verdict verdict) {
    assertThat(result.findings())
        .extracting(Finding::findingId, Finding::state)
        .containsExactly(tuple(id, state));
    assertThat(result.verdict()).isEqualTo(verdict);
  }

  private void verifierDrops(String reason) {
    model.answer(raising(_ -> Answers.dropping(Map.of("findingId", id, "reason", reason))));
  }

  @Test
  void rewordedRequotedAndRegradedItIsTheSame() {
    repository.write(CART, cart(BUG) + "// more\n");
    model.answer(raising(finding("P2", "Index out of bounds", CART, "items.get(0)")));

    assertOnly(review(), OPEN, Verdict.REQUEST_CHANGES);
  }

  @Test
  void itFollowsItsFileThroughARename() {
    repository.git("mv", CART, "src/Basket.java");

    var result = review();

    assertOnly(result, OPEN, Verdict.REQUEST_CHANGES);
    assertThat(result.findings().getFirst().path()).isEqualTo("src/Basket.java");
  }

  @Test
  void itFollowsAFileThatTheChangeAddedAndThenRenamed() {
    var code = lines(6, "step(#)");
    repository.write(CART, cart("return sum(items);")).write("a.py", code);
    model.answer(raising(finding("P1", "Steps twice", "a.py", "step(3)")));
    id = review().findings().getFirst().findingId();
    repository.commit("Add").git("mv", "a.py", "b.py");
    model.answer(raising());

    assertOnly(review(), OPEN, Verdict.REQUEST_CHANGES);
  }

  @Test
  void editedAndStillWrongItIsTheSame() {
    repository.write(CART, cart("return items.getFirst().price();"));
    model.answer(raising(finding("P1", TITLE, CART, "items.getFirst()")));

    assertOnly(review(), OPEN, Verdict.REQUEST_CHANGES);
    assertThat(prompts()).contains("an earlier review found \"" + TITLE);
  }

  @Test
  void silenceDoesNotClearIt() {
    repository.write(CART, cart(BUG) + "// more\n");

    assertOnly(review(), OPEN, Verdict.REQUEST_CHANGES);
    assertOnly(review("--focus", "comments"), OPEN, Verdict.REQUEST_CHANGES);
    assertThat(review().usage().calls()).isZero();
  }

  @Test
  void itIsFixedOnceItsCodeIsGoneAndTheFileWasRead() {
    repository.write(CART, cart("return items.isEmpty() ? 0 : first();"));
    model.answer(_ -> Reply.refusal());
    assertOnly(review(), OPEN, Verdict.REQUEST_CHANGES);

    model.answer(raising());
    assertOnly(review(), FIXED, Verdict.APPROVE);
    assertThat(review().findings()).isEmpty();
  }

  @Test
  void aFixInAnotherFileCountsWhileItStands() {
    repository.write("config.yml", "allowEmptyCarts: false\n");
    verifierDrops("config.yml rules out empty carts");
    var fixed = review();
    assertOnly(fixed, FIXED, Verdict.APPROVE);
    assertThat(fixed.findings().getFirst().stateNote()).contains("config.yml");
    assertThat(review().usage().calls()).isZero();

    repository.git("clean", "-qf", "config.yml");
    model.answer(raising());
    assertOnly(review(), NEW, Verdict.REQUEST_CHANGES);
  }

  @Test
  void aVerifierThatChangesItsMindFixesNothing() {
    verifierDrops("It cannot happen");

    var result = review("--fresh");

    assertThat(result.findings()).isEmpty();
    assertThat(result.suppressions())
        .extracting(Suppression::reason)
        .containsExactly("It cannot happen");
  }

  @Test
  void whatIsMergedIntoTheBaseIsNotCalledFixed() {
    repository.commit("Work").git("branch", "-f", "main");
    repository.write("b.py", "x = 1\n");

    var result = review();

    assertThat(result.findings()).isEmpty();
    assertThat(result.suppressions())
        .singleElement()
        .extracting(Suppression::reason)
        .asString()
        .contains("part of the base");
  }

  @Test
  void aRemovedGuardThatComesBackIsFixed() {
    repository.git("checkout", "-q", "--", ".");
    repository
        .write(
            CART,
            cart("return sum(items);").replace("  List<Item> items = new ArrayList<>();\n", ""))
        .write("b.py", "x = 1\n");
    model.answer(call ->
        Answers.files(call).contains(CART)
            ? raising(finding("P1", "No list", CART, "List<Item> items")).apply(call)
            : raising().apply(call));
    id = review().findings().getFirst().findingId();
    repository.write(CART, cart("return sum(items);"));

    assertOnly(review(), FIXED, Verdict.APPROVE);
  }

  @Test
  void theGoalpostsStayPut() {
    repository.write("b.py", lines(3, "old(#)"));
    review();
    repository.write("b.py", lines(3, "old(#)") + "fresh()\n");
    model.answer(
        raising(
            finding("P2", "Late note", "b.py", "old(1)"),
            finding("P1", "Late blocker", "b.py", "old(2)"),
            finding("P2", "Timely note", "b.py", "fresh()")));

    assertThat(review().findings())
        .extracting(Finding::title, Finding::folded, Finding::missedEarlier)
        .containsExactlyInAnyOrder(
            tuple(TITLE, false, false),
            tuple("Late blocker", false, true),
            tuple("Timely note", false, false),
            tuple("Late note", true, true));
  }

  @Test
  void anotherBranchSharesReadingsAndNoFindings() {
    repository.git("checkout", "-q", "-b", "other");

    var result = review();

    assertOnly(result, NEW, Verdict.REQUEST_CHANGES);
    assertThat(result.usage().calls()).isZero();
  }

  @Test
  void anExactCheckIsItsOwnEvidence() {
    repository.write("deploy.sh", "TOKEN=" + token(1) + "\n");
    var secret = review().findings().getFirst();
    repository.write("deploy.sh", "TOKEN=$1\n");

    assertThat(review().findings())
        .extracting(Finding::findingId, Finding::state)
        .containsExactly(tuple(id, OPEN), tuple(secret.findingId(), FIXED));
  }
}
