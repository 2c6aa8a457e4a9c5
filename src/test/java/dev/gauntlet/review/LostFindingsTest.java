package dev.gauntlet.review;

import static dev.gauntlet.fake.model.Answers.finding;
import static dev.gauntlet.fake.model.Answers.raising;
import static dev.gauntlet.result.Finding.State.FIXED;
import static dev.gauntlet.result.Finding.State.NEW;
import static dev.gauntlet.result.Finding.State.OPEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Verdict;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ways in which a finding could go missing, or be called fixed, while its fault stands. */
class LostFindingsTest extends Scenario {
  private static final String QUERY = "sql = 'select ' + name\nrows = db.run(sql)\n";

  @BeforeEach
  void branch() {
    repository.write(".github/gauntlet.yml", "ignore: [vendor/**]\n").branch();
  }

  private String raiseInQuery() {
    repository.write("a.py", lines(8, "step(#)") + QUERY);
    model.answer(raising(finding("P1", "SQL injection in find", "a.py", QUERY.strip())));
    var id = review().findings().getFirst().findingId();
    model.answer(raising());
    return id;
  }

  private void assertOpen(String id, String path) {
    assertThat(review().findings())
        .extracting(Finding::findingId, Finding::state, Finding::path)
        .containsExactly(tuple(id, OPEN, path));
  }

  @Test
  void aLinePutIntoItsQuoteFixesNothing() {
    var id = raiseInQuery();
    repository.write("a.py", lines(8, "step(#)") + QUERY.replace("\nrows", "\n# run it\nrows"));
    assertOpen(id, "a.py");
    assertThat(review().usage().calls()).isZero();
  }

  @Test
  void itFollowsItsCodeIntoAnotherFile() {
    var id = raiseInQuery();
    repository.write("a.py", lines(8, "step(#)")).write("b.py", QUERY);
    assertOpen(id, "b.py");
  }

  @Test
  void aMoveIntoAnExcludedFolderFixesNothing() {
    raiseInQuery();
    repository.write("a.py", "x = 1\n").write("vendor/a.py", lines(8, "step(#)") + QUERY);
    var result = review();
    assertThat(result.findings()).isEmpty();
    assertThat(result.suppressions()).singleElement().asString().contains("excluded");
  }

  @Test
  void aLikeFaultInNewCodeNearbyDoesNotReplaceIt() {
    raiseInQuery();
    repository.write("a.py", lines(8, "step(#)") + QUERY + "db.run('delete ' + name)\n");
    model.answer(raising(finding("P1", "SQL injection in delete", "a.py", "'delete ' + name")));
    assertThat(review().findings())
        .extracting(Finding::line, Finding::state)
        .containsExactlyInAnyOrder(tuple(9, OPEN), tuple(11, NEW));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void ofTwinsInTheSameWordsOneOutlivesTheDropOfTheOther(boolean asDuplicate) {
    repository.write("a.py", "def a():\n  eval(text)\ndef b():\n  eval(text)\n");
    var twins =
        raising(
            finding("P1", "Runs input", "a.py", "eval(text)").put("line", 2),
            finding("P1", "Runs input", "a.py", "eval(text)").put("line", 4));
    model.answer(call -> {
      var ids = Answers.candidates(call);
      return ids.size() == 2
          ? Answers.droppingTheLast(ids, "Not this one", asDuplicate ? ids.getFirst() : "")
          : twins.apply(call);
    });
    assertThat(review().findings()).extracting(Finding::line).containsExactly(2);
    var again = review();
    assertThat(again.findings())
        .extracting(Finding::line, Finding::state)
        .containsExactly(tuple(2, OPEN));
    assertThat(again.usage().calls()).isZero();
  }

  @Test
  void aClaimMadeWhileReadingAnotherFileEndsWithItsFix() {
    repository.write("a.py", "x = 1\n").write("b.py", QUERY);
    review();
    repository.write("a.py", "x = 2\n");
    model.answer(raising(finding("P1", "SQL injection", "b.py", "sql = 'select ' + name")));
    assertThat(review().verdict()).isEqualTo(Verdict.REQUEST_CHANGES);
    repository.write("b.py", "rows = db.find(name)\n");
    model.answer(raising());
    var result = review();
    assertThat(result.findings()).extracting(Finding::state).containsExactly(FIXED);
    assertThat(result.verdict()).isEqualTo(Verdict.APPROVE);
  }

  @Test
  void aCallerIsReadAgainWhenWhatItCallsChanges() {
    repository
        .write("a.py", "from b import price_of\nprint(price_of(3))\n")
        .write("b.py", "def price_of(item):\n    return 1\n");
    review();
    var calls = model.calls().size();
    repository.write("b.py", "def price_of(item, tax):\n    return 1\n");
    review();
    assertThat(Answers.files(model.calls().get(calls))).contains("a.py");
  }
}
