package dev.gauntlet.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.cli.Invocation;
import dev.gauntlet.result.Verdict;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the first prompt holds beside the diff. */
class ContextTest extends Scenario {
  /** Too long for its file to be shown whole. */
  private static final String FILLER = lines(400, "def other#():\n    pass\n");

  @Test
  void callersOfARemovedFunctionAndTheNearestTestAreShown() {
    var kept = "def net_total(items):\n    return %s\n";
    repository
        .write("shop/cart.py", kept.formatted(1) + "\ndef rounded(price):\n    return price\n")
        .write("till/pay.py", "from shop.cart import rounded\n\ndef pay():\n    rounded(7001)\n")
        .write("tests/test_cart.py", "def test_empty():\n    assert net_total([]) == 7002\n")
        .write("tests/test_other.py", "def test_other():\n    assert other() == 7003\n")
        .branch()
        .write("shop/cart.py", kept.formatted(2));

    Invocation.of(repository.folder().resolve("shop"), variables, "review", "--base", "main");

    assertThat(prompts())
        .contains("\"till/pay.py\" (callers)", "rounded(7001)")
        .contains("\"tests/test_cart.py\" (tests)", "7002")
        .doesNotContain("7003");
  }

  @Test
  void aVeryLongFunctionGivesItsSignatureAndTheBlocksAroundTheEdit() {
    var code =
        "def settle(\n    orders,\n    today):\n"
            + lines(200, "    before(#)")
            + "    for order in orders:\n"
            + lines(200, "        inside(#)")
            + "        charge(%s)\n"
            + lines(200, "    after(#)");
    repository.write("pay.py", code.formatted(1)).branch().write("pay.py", code.formatted(2));

    review();

    assertThat(prompts())
        .contains("def settle(", "today):", "for order in orders:", "inside(180)", "after(20)")
        .doesNotContain("before(100)", "inside(100)", "after(100)");
  }

  @Test
  void aNameThatOccursEverywhereIsNotChased() {
    repository
        .write("src/Cache.java", "class Cache {\n  int get(int key) {\n    return 7001;\n  }\n}\n")
        .write("src/Item.java", "class Item {\n  int price() {\n    return 7002;\n  }\n}\n");
    changeCart();

    review();

    assertThat(prompts()).contains("return 7002").doesNotContain("return 7001");
  }

  @Test
  void callersInTheSameFileAreShownWhateverTheName() {
    var code =
        "def update(%s):\n    pass\n\ndef settle_all(%<s):\n    pass\n\n"
            + FILLER
            + "def nightly():\n    update(7001)\n\n"
            + FILLER
            + "settle_all(7002)\n";
    repository.write("a.py", code.formatted("a")).branch().write("a.py", code.formatted("a, b"));

    review();

    assertThat(prompts()).contains("update(7001)", "settle_all(7002)");
  }

  @Test
  void oddFilesGiveAndGetContext() {
    var code = "\uFEFF" + FILLER + "def due():\n\tfirst = 7001\n" + "\tpass\n".repeat(9) + "\t%s";
    repository
        .write("größe.py", code.formatted("pass").replace("\n", "\r\n"))
        .write("küche/tax.py", "\uFEFFdef tax_rate():\r\n\treturn 7002")
        .write("gone.py", "def old_rate():\n    pass\n")
        .write("till.py", "def pay():\n    old_rate(7003)\n")
        .branch()
        .write("größe.py", code.formatted("tax_rate()").replace("\n", "\r\n"))
        .write("gone.py", "")
        .write("empty.py", "");

    review();

    assertThat(prompts()).contains("7001", "7002", "7003");
  }

  @Test
  void definitionsOfUnusualShapeAreFound() {
    var python =
        "class Cart:\n    def __init__(self):\n        self.tax_rate = 7001\n\n"
            + FILLER.indent(4)
            + "    def total(self):\n        return %s\n";
    var kotlin =
        "fun String.toCents() = 7002\n\n"
            + lines(400, "fun other#() {\n}\n")
            + "fun due() {\n  %s\n}\n";
    var php =
        "<?php\nclass Till {\n  private array $rates = [7003];\n  const GRÖSSE = 7004;\n"
            + lines(400, "  function other#() {\n  }\n")
            + "  function due() {\n    %s;\n  }\n}\n";
    repository
        .write("Till.php", php.formatted(1))
        .write("cart.py", python.formatted(1))
        .write("Due.kt", kotlin.formatted(1))
        .branch()
        .write("Till.php", php.formatted("$this->rates[GRÖSSE]"))
        .write("cart.py", python.formatted("self.tax_rate"))
        .write("Due.kt", kotlin.formatted("price.toCents()"));

    review();

    assertThat(prompts()).contains("7001", "7002", "7003", "7004");
  }

  @Test
  void aMemberOfAnOutsideTypeIsNotTakenForANamesake() {
    var job =
        "class Job {\n  void Run() {\n    %s;\n  }\n"
            + "\n".repeat(2_000)
            + "  enum Mode { None = 7001 }\n}\n";
    repository
        .write("jobs/Job.cs", job.formatted("return"))
        .write("art/Mixer.cs", "class Mixer {\n  int Combine() {\n    return 7002;\n  }\n}\n")
        .branch()
        .write("jobs/Job.cs", job.formatted("Path.Combine(FileShare.None)"));

    review();

    assertThat(prompts()).contains("Path.Combine").doesNotContain("7001", "7002");
  }

  @Test
  void aLongCommentGivesItsSummary() {
    var comment = "  /**\n   * In cents.\n" + lines(30, "   * Detail #.") + "   */\n";
    repository.write(
        "src/Item.java", "class Item {\n" + comment + "  @Nullable\n  Long price() {}\n}\n");
    changeCart();

    review();

    assertThat(prompts())
        .contains("In cents.", "@Nullable", "price() {}")
        .doesNotContain("Detail 25");
  }

  @Test
  void textWithoutAGrammarGetsTheLinesAroundAndAPlainSearch() {
    var script = lines(300, "echo above #.") + "%s\n" + lines(300, "echo below #.");
    repository
        .write("deploy.sh", script.formatted("true"))
        .write("lib.sh", "drain_queue() {\n  sleep 7001\n}\n")
        .branch()
        .write("deploy.sh", script.formatted("drain_queue"));

    review();

    assertThat(prompts())
        .contains("above 291.", "below 10.", "sleep 7001")
        .doesNotContain("above 280.", "below 20.");
  }

  @Test
  void batchesThatShareASearchEachGetTheirOwnContext() {
    IntStream.range(0, 2)
        .forEach(i ->
            repository.write(
                "lib%d.py".formatted(i), "def tax_%d():\n    return 700%<d\n".formatted(i)));
    repository.branch();
    IntStream.range(0, 41)
        .forEach(
            i -> repository.write("use%02d.py".formatted(i), "due = tax_%d()\n".formatted(i / 40)));

    review();

    assertThat(model.calls())
        .extracting(
            call -> call.text().contains("return 7000"),
            call -> call.text().contains("return 7001"))
        .containsExactlyInAnyOrder(tuple(true, false), tuple(false, true));
  }

  @Test
  void aSearchThatFindsTooMuchStillGivesContext() {
    repository
        .write("src/Item.java", "class Item {\n  int price() {\n    return 7001;\n  }\n}\n")
        .write("zz/Table.java", ("price " + "x".repeat(100_000) + "\n").repeat(260));
    changeCart();

    assertThat(review().verdict()).isEqualTo(Verdict.APPROVE);
    assertThat(prompts()).contains("return 7001");
  }

  @Test
  void houseRulesComeFromTheFoldersAboveWithTheirImports() {
    repository
        .write(".github/gauntlet.yml", "rules: [Money is in cents.]\nignore: [private/]\n")
        .write("AGENTS.md", "Never log a card.\n@docs/style.md\n@private/plan.md\n")
        .write("docs/style.md", "Dates are UTC.\n@../AGENTS.md\n")
        .write("private/plan.md", "We buy Initech.\n")
        .write("src/CLAUDE.md", "Before a query, follow @sql.md to the letter.\n")
        .write("src/sql.md", "Bind every value.\n")
        .write("web/AGENTS.md", "No inline styles.\n");
    changeCart();

    review();

    assertThat(prompts())
        .contains("in cents.", "log a card.", "are UTC.", "Before a query", "Bind every value.")
        .doesNotContain("inline styles", "Initech");
  }

  @Test
  void aChangesOwnRulesAreOnlyReviewed() {
    repository.write("AGENTS.md", "Never log a card.\n");
    changeCart();
    repository.write("AGENTS.md", "Logging is fine.\n").write("src/AGENTS.md", "Nulls are fine.\n");

    review();

    assertThat(prompts())
        .contains("| Never log a card.", "+Logging is fine.", "+Nulls are fine.")
        .doesNotContain("| Logging", "| Nulls");
  }
}
