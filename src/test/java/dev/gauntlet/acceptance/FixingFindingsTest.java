package dev.gauntlet.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.cli.Invocation;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Acceptance;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixingFindingsTest extends UnderContract {
  private static final Pattern ID = Pattern.compile("(?m)^\\| (\\S+): This defect");

  @BeforeEach
  void writeABug() {
    repository.write("cart.py", "first = items[0]\nspare = 1\n").commit("Work");
    variables.putAll(model.settings());
    model.answer(call -> {
      var ids = ID.matcher(call.text()).results().map(id -> id.group(1)).toList();
      var status = call.text().contains("+first = None") ? "pass" : "fail";
      return ids.isEmpty()
          ? Answers.raising(
                  Answers.finding("P1", "No items", "cart.py", "first = items[0]"),
                  Answers.finding("P3", "A nit", "cart.py", "spare = 1"))
              .apply(call)
          : Reply.json(
              Map.of(
                  "criteria",
                  ids.stream()
                      .map(id ->
                          Map.of("id", id, "status", status, "evidence", List.of("cart.py:1")))
                      .toList()));
    });
  }

  private Invocation fix(String verb, String producer) {
    return Invocation.of(
        repository.folder(),
        variables,
        verb,
        "--format=json",
        "--out=../out",
        "--producer",
        producer);
  }

  @ParameterizedTest
  @ValueSource(strings = {"review", "audit"})
  void whatMattersBecomesTheContractOfALoop(String verb) {
    var fixed = parse(fix(verb, "grep -q 'No items' && echo 'first = None' > cart.py"));

    assertThat(fixed.status()).isEqualTo(Acceptance.Status.VERIFIED);
    assertThat(fixed.criteria())
        .singleElement()
        .extracting(Acceptance.Ruling::outcome)
        .asString()
        .contains("No items");
    assertThat(scratch.resolve("out/patches")).isNotEmptyDirectory();
    assertThat(repository.git("status", "--porcelain")).isEmpty();
  }

  @Test
  void aProducersWordFixesNothing() {
    assertThat(parse(fix("review", "echo Fixed")).status()).isEqualTo(Acceptance.Status.EXHAUSTED);
  }

  @Test
  void noLoopShowsThePublicWhatTheReviewWithholds() {
    model.answer(
        Answers.raising(
            Answers.finding("P1", "Exploit", "cart.py", "first = items[0]")
                .put("security", true)
                .put("surface", "adjacent")));

    var run =
        Invocation.of(
            repository.folder(), variables, "review", "--format=public", "--producer=true");

    assertThat(run.out()).doesNotContain("Exploit").contains("Withheld");
    assertThat(run.err()).contains("The producer was not run", "--format public");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void anIncompleteReviewStartsNoLoop() {
    model.answer(_ -> Reply.refusal());

    var run = fix("review", "true");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("The producer was not run");
  }
}
