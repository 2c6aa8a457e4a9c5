package dev.gauntlet.review;

import static dev.gauntlet.fake.model.Answers.finding;
import static dev.gauntlet.fake.model.Answers.raising;
import static dev.gauntlet.result.Coverage.Outcome.CLEAN;
import static dev.gauntlet.result.Coverage.Outcome.SKIPPED;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.cli.Invocation;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Scope;
import dev.gauntlet.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Content that has broken other review tools. */
class OddContentTest extends Scenario {

  @Test
  void twoEditsInAHugeRepetitiveFileShowLittleOfIt() {
    var rows = "  {\"name\": \"a fixture of some length\"},\n".repeat(75_000);
    repository.write("fixtures.json", "[1,\n" + rows + rows + "2]\n");
    changeCart();
    repository.write("fixtures.json", "[3,\n" + rows + rows + "4]\n");

    assertThat(paths(review(), CLEAN)).containsExactly("fixtures.json", CART);
    assertThat(prompts())
        .contains("-[1,\n+[3,", "@@ 149992", "-2]\n+4]", BUG)
        .hasSizeLessThan(20_000);
  }

  @Test
  void aRenameShowsOnlyItsEditAndIsReportedOnTheNewPath() {
    var body = lines(200, "step(#);");
    repository.write(CART, body).branch().git("rm", "-q", CART);
    repository.write("shop/Basket.java", body.replace("step(150);", BUG));
    model.answer(raising(finding("P2", "Throws", CART, BUG)));

    var result = review();

    assertThat(prompts()).contains("renamed from \"" + CART, "-step(150);").doesNotContain("+step");
    assertThat(result.findings())
        .extracting(Finding::path, Finding::line)
        .containsExactly(tuple("shop/Basket.java", 150));
    assertThat(result.coverage()).extracting(Coverage::path).containsExactly("shop/Basket.java");
  }

  @Test
  void oddBytesAndLineEndingsLeaveLineNumbersAsGitCountsThem() {
    repository
        .branch()
        .write("labels.properties", "a=café\nb=thé\n".getBytes(ISO_8859_1))
        .write("Main.java", "one();\r\ntwo();\rthree();\r\nfour();\r\nfive();");
    model.answer(
        raising(
            finding("P2", "Label", "labels.properties", "b=th\uFFFD"),
            finding("P2", "Order", "Main.java", "four();\nfive();")));

    assertThat(review().findings())
        .extracting(Finding::line, Finding::endLine, Finding::quote)
        .containsExactly(tuple(2, 2, "b=th\uFFFD"), tuple(3, 4, "four();\nfive();"));
    assertThat(prompts()).doesNotContain("\r");
  }

  @Test
  void aBinaryAndAnIgnoredFileAtTheRootAreListedAndReachNoModel() {
    repository
        .write(".github/gauntlet.yml", "ignore: ['**/*.lock']\n")
        .write("logo.png", "PNG\0\0\0\1unseen");
    changeCart();
    repository.write("logo.png", "PNG\0\0\0\2unseen").write("deps.lock", "unseen\n");

    var result = review();

    assertThat(result.scope().filesExcluded())
        .containsExactly(
            new Scope.Entry("deps.lock", "ignored by the settings"),
            new Scope.Entry("logo.png", "binary"));
    assertThat(result.scope().claim()).contains("2 excluded");
    assertThat(paths(result, CLEAN)).containsExactly(CART);
    assertThat(prompts()).doesNotContain("unseen");
  }

  @Test
  void oddNamesArriveAsTheyAre() throws IOException {
    var names =
        Map.of(
            "gr\\303\\266\\303\\237e/\\350\\241\\250.java", "größe/表.java",
            "say \\\"hi\\\" $1.java", "say \"hi\" $1.java",
            "two\\nlines\\t\\\\\\a.java", "two\nlines\t\\\007.java",
            ":(top)#1*.java", ":(top)#1*.java");
    repository.branch();
    commitAt(List.copyOf(names.keySet()));
    model.answer(raising(finding("P2", "Throws", "größe/表.java", BUG)));

    var result = committed().result();

    assertThat(result.coverage())
        .allMatch(Coverage::wasRead)
        .extracting(Coverage::path)
        .containsExactlyInAnyOrderElementsOf(names.values());
    assertThat(result.findings())
        .extracting(Finding::path, Finding::line)
        .containsExactly(tuple("größe/表.java", 5));
  }

  @Test
  void namesThatAreNotUtf8StayApartAndUnderTheirFolder() throws IOException {
    repository.write(".github/gauntlet.yml", "ignore: [privé/]\n").branch();
    commitAt(
        List.of(
            "caf\\350.java", "caf\\351.java", "caf\\303\\251.java", "priv\\303\\251/\\377.java"));

    var result = committed().result();

    assertThat(paths(result, CLEAN))
        .containsExactly("café.java", "caf\uFFFD350.java", "caf\uFFFD351.java");
    assertThat(excluded(result)).containsExactly("privé/\uFFFD377.java");
  }

  @Test
  void aSubmoduleIsAPointerWhoseContentsAreUnavailable() {
    repository.branch();
    for (var digit : List.of("1", "2")) {
      repository.git("branch", "-f", "main");
      repository.git(
          "update-index",
          "--add",
          "--cacheinfo",
          "160000," + digit.repeat(40) + ",third_party/codec");
      repository.git("commit", "-q", "-m", "Point at the codec");
    }

    assertThat(paths(committed().result(), CLEAN)).containsExactly("third_party/codec");
    assertThat(prompts())
        .contains("unavailable", "-Subproject commit 1111", "+Subproject commit 2222");
  }

  @Test
  void aLinkShowsItsTargetEvenWhereAFileHeldTheSameText() throws IOException {
    repository
        .write("../outside.txt", "beyond the tree\n")
        .write("same.txt", "../outside.txt")
        .write("was.txt", "notes\n")
        .branch();
    for (var name : List.of("new.txt", "same.txt", "was.txt")) {
      Files.deleteIfExists(repository.folder().resolve(name));
      Files.createSymbolicLink(repository.folder().resolve(name), Path.of("../outside.txt"));
    }

    assertThat(paths(review(), CLEAN)).containsExactly("new.txt", "same.txt", "was.txt");
    assertThat(prompts())
        .contains("symbolic link", "-notes\n+../outside.txt", "-../outside.txt\n+../outside.txt")
        .doesNotContain("beyond the tree");
  }

  @Test
  void aModeAnEmptyFileAndAFileThatBecomesAFolderAreAllChanges() {
    repository
        .write("run.sh", "start\n")
        .write("emptied.c", "gone();\n")
        .write("tool", "old\n")
        .branch()
        .git("rm", "-q", "tool");
    repository.write("empty.py", "").write("emptied.c", "").write("tool/main.go", "fresh()\n");
    assertThat(repository.folder().resolve("run.sh").toFile().setExecutable(true)).isTrue();
    model.answer(raising(finding("P2", "Anyone can run it", "run.sh", "now executable")));

    var result = review();

    assertThat(paths(result, CLEAN))
        .containsExactly("emptied.c", "empty.py", "tool", "tool/main.go");
    assertThat(result.findings()).extracting(Finding::path).containsExactly("run.sh");
    assertThat(prompts())
        .contains(
            "now executable", "-gone();", "\"tool\" (deleted", "\"empty.py\" (added", "+fresh()");
  }

  @Test
  void aMissingObjectIsAnErrorAndNeverAnEmptyDiff() throws IOException {
    changeCart();
    var id = repository.commit("Change").git("rev-parse", "main:" + CART);
    Files.delete(
        repository.folder().resolve(".git/objects/" + id.substring(0, 2) + "/" + id.substring(2)));

    var run = committed();

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(CART, id);
    assertThat(model.calls()).isEmpty();
  }

  @Test
  void aDiffPastItsLimitIsRefused() {
    operatorSets("limits: {diffMegabytes: 1}");
    repository.branch().write("big.txt", lines(50_000, "a line of the text, number #"));

    var result = review();

    assertThat(result.verdict()).isEqualTo(Verdict.INCOMPLETE);
    assertThat(result.verdictReason()).contains("1 MB", "limits.diffMegabytes");
    assertThat(model.calls()).isEmpty();
  }

  @Test
  void theLimitCountsTheEditsOfAFileAndNotItsSize() {
    operatorSets("limits: {diffMegabytes: 1}");
    var text = lines(50_000, "a line of the text, number #");
    repository.write("big.txt", text).branch().write("big.txt", "A new first line\n" + text);

    assertThat(review().verdict()).isEqualTo(Verdict.APPROVE);
  }

  @Test
  void aFileOver32MegabytesIsSkippedAndTheRestIsRead() {
    changeCart();
    repository.write("dump.sql", "insert;\n".repeat(4_000_001));

    var result = review();

    assertThat(paths(result, SKIPPED)).containsExactly("dump.sql");
    assertThat(paths(result, CLEAN)).containsExactly(CART);
    assertThat(result.verdict()).isEqualTo(Verdict.INCOMPLETE);
    assertThat(result.verdictReason()).contains("32 MB");
  }

  private Invocation committed() {
    return Invocation.of(
        repository.folder(), variables, "review", "main..change", "--format", "json");
  }

  /** By a patch in git's own quoting, since a file system may have no way to spell the names. */
  private void commitAt(List<String> quotedPaths) throws IOException {
    var added = cart(BUG).replaceAll("(?m)^", "+");
    var patch = repository.folder().resolveSibling("names.patch");
    Files.writeString(
        patch,
        quotedPaths.stream()
            .map(path ->
                "diff --git \"a/%1$s\" \"b/%1$s\"\nnew file mode 100644\n--- /dev/null\n+++ \"b/%1$s\"\n@@ -0,0 +1,7 @@\n%2$s"
                    .formatted(path, added))
            .collect(Collectors.joining()));
    repository.git("apply", "--cached", patch.toString());
    repository.git("commit", "-q", "-m", "Add odd names");
  }
}
