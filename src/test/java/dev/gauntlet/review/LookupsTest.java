package dev.gauntlet.review;

import static dev.gauntlet.result.Coverage.Outcome.CLEAN;
import static dev.gauntlet.result.Coverage.Outcome.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LookupsTest extends LookingUp {

  @Test
  void eachKindIsAnswered() {
    repository
        .write("notes.txt", lines(30, "note #."))
        .write("app.yml", "retry-limit: 7001\n")
        .write("lib/tax.py", "def rate_of(land):\n    return 7002\n")
        .write("web/pay.py", "def pay():\n    ship_now(7003)\n");
    changeCart();

    var answers =
        answersTo(
            lookup("read", "./notes.txt").put("line", 11).put("endLine", 12),
            lookup("search", "retry-limit:"),
            lookup("definition", "tax.rate_of(land)"),
            lookup("references", "ship_now"),
            lookup("definition", "nowhere"));

    assertThat(answers)
        .contains("@@ 11\n note 11.\n note 12.\n", "7001", "7002", "7003", "nowhere: not found")
        .doesNotContain("note 10.", "note 13.");
    assertThat(model.calls().getFirst().text()).doesNotContain("7001", "7002", "7003");
  }

  @Test
  void readsAndSearchesAreBounded() {
    repository
        .write("notes.txt", lines(1_000, "note #."))
        .write("hits.txt", lines(99, "hit #\n\n"));
    changeCart();

    assertThat(answersTo(lookup("read", "notes.txt"), lookup("search", "hit ")))
        .contains("note 250.", "hit 25", "notes.txt: cut short", "hit : cut short")
        .doesNotContain("note 251.", "hit 26");
  }

  @Test
  void aRoundIsBoundedAndItsLastLookupIsNotStarved() {
    IntStream.range(0, 9)
        .forEach(i -> repository.write(i + ".txt", lines(250, "file " + i + " word".repeat(20))));
    changeCart();

    var answers =
        answersTo(
            IntStream.range(0, 9)
                .mapToObj(i -> lookup("read", i + ".txt"))
                .toArray(ObjectNode[]::new));

    assertThat(answers).contains("file 7", "8 at most").doesNotContain("file 8");
    assertThat(answers.length()).isLessThan(30_000);
  }

  @Test
  void nothingOutsideTheHeadsTreeIsRead() throws IOException {
    repository.write("../outside.txt", "leak 1\n").git("config", "a.b", "leak 2");
    repository.write(".gitignore", "local.txt\n").write("local.txt", "leak 3\n");
    Files.createSymbolicLink(repository.folder().resolve("link"), Path.of("../outside.txt"));
    Files.createSymbolicLink(repository.folder().resolve("up"), Path.of(".."));
    changeCart();

    var answers =
        answersTo(
            lookup("read", "../outside.txt"),
            lookup("read", repository.folder().resolveSibling("outside.txt").toString()),
            lookup("read", ".git/config"),
            lookup("read", "local.txt"),
            lookup("read", "link"),
            lookup("read", "up/outside.txt"),
            lookup("search", "leak").put("path", ".."),
            lookup("search", "leak").put("path", ".git"));

    assertThat(answers).contains(".git/config: the head has no such lines").doesNotContain("leak ");
  }

  @Test
  void oddLookupsAreAnsweredToo() {
    changeCart();

    var answers =
        answersTo(
            lookup("read", CART).put("line", Integer.MAX_VALUE).put("endLine", -1),
            lookup("read", "src"),
            lookup("read", "a\nb\0"),
            lookup("search", "--open-files-in-pager"),
            lookup("search", "absent").put("path", "x".repeat(140_000)),
            lookup("search", ""),
            lookup("definition", "(*)"),
            lookup("references", "total").put("path", "../:(\n"));

    assertThat(answers.lines().filter(line -> line.matches("\\| \\w+ .*: .*"))).hasSize(8);
  }

  @Test
  void thereAreTwoRoundsAndTheFileThatStillWaitsSaysSo() {
    changeCart();
    repository.write("src/Other.java", "class Other {}\n");
    model.answer(call -> wanting(call, lookup("definition", "Item").put("about", CART)));

    assertThat(review().coverage())
        .containsExactly(
            new Coverage(
                CART,
                CLEAN,
                "the reviewer still wanted look-ups after the last round: definition Item"),
            new Coverage("src/Other.java", CLEAN, null));
    assertThat(model.calls()).hasSize(3);
  }

  @Test
  void aFailureAfterALookupSkipsTheFileThatWaited() {
    changeCart();
    repository.write("src/Other.java", "class Other {}\n");
    model.answer(call ->
        call.text().contains(ANSWERS)
            ? Reply.refusal()
            : wanting(call, lookup("definition", "Item").put("about", CART)));

    var result = review();

    assertThat(result.verdict()).isEqualTo(Verdict.INCOMPLETE);
    assertThat(result.verdictReason()).contains("refused");
    assertThat(paths(result, SKIPPED)).containsExactly(CART);
  }
}
