package dev.gauntlet.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.browser.Browsers;
import dev.gauntlet.checks.sandbox.Sandboxes;
import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Acceptance;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AcceptSpecificationTest extends UnderSpecification {
  private void solve() {
    repository.write("src/orders.js", SOLVED).write("test/missing.test.js", NEW_TEST);
  }

  @Test
  void aPostedBlockIsVerifiedByATestThatIsRedOnTheBaseAndGreenOnTheHead() {
    Sandboxes.real();
    contract("Approved.\r\n\r\n## gauntlet-spec\r\n\r\n```json\r\n" + SPECIFICATION + "```\r\n");
    solve();

    var acceptance = parse(run("accept", "--format=json"));

    assertThat(results(acceptance))
        .containsExactly(
            "7/behaviour-1 pass", "7/invariant-1 pass", "suite pass", "crap unverified");
    assertThat(acceptance.status()).isEqualTo(Acceptance.Status.VERIFIED);
    assertThat(evidence(acceptance, "7/behaviour-1"))
        .contains(
            "passes at " + acceptance.candidate(), "fails on the code of " + acceptance.base());
  }

  @Test
  void aTestThatAlreadyPassesOnTheBaseProvesNothingAndNoOtherMayVanish() {
    solve();
    repository
        .write("test/missing.test.js", NEW_TEST.replace("orders.status(9)", "404"))
        .write("test/orders.test.js", OLD_TESTS.replace("test('is a", "test.skip('is a"));

    var acceptance = judged("accept");

    assertThat(results(acceptance))
        .contains("7/behaviour-1 fail", "7/invariant-1 pass", "suite fail");
    assertThat(evidence(acceptance, "suite")).contains("is a function");
    assertThat(acceptance.limitations())
        .anyMatch(line -> line.contains("edits test/orders.test.js"));
  }

  @Test
  void aTestOfANewModuleIsRedWhereItsFileCannotLoad() {
    repository
        .write("src/missing.js", SOLVED)
        .write("test/missing.test.js", NEW_TEST.replace("src/orders", "src/missing"));

    var acceptance = judged("accept");

    assertThat(acceptance.status()).isEqualTo(Acceptance.Status.VERIFIED);
    assertThat(evidence(acceptance, "7/behaviour-1")).contains("does not load");
  }

  @Test
  void aBrokenBuildOrACommittedReportProvesNothing() {
    solve();
    repository.write("src/orders.js", "exports.status = (\n");
    assertThat(evidence(judged("accept"), "suite")).contains("The build failed", "SyntaxError");

    contract(SPECIFICATION.replace(RUN, "true"));
    repository
        .write("src/orders.js", SOLVED)
        .write("report.xml", "<testsuite><testcase name='[7/behaviour-1]'/></testsuite>");
    var acceptance = judged("accept");
    assertThat(acceptance.status()).isEqualTo(Acceptance.Status.PARTIAL);
    assertThat(evidence(acceptance, "7/behaviour-1")).contains("was not written");
  }

  @Test
  void aCarriedFileReachesTheTestsAndItsContentsReachNoReport() {
    contract(SPECIFICATION.replace("\"carry\": []", "\"carry\": [\"local.env\"]"));
    var blocked = judged("accept");
    assertThat(blocked.status()).isEqualTo(Acceptance.Status.BLOCKED);
    assertThat(blocked.nextAction()).contains("local.env");

    repository
        .write("local.env", "SHOP=marmalade\n")
        .write(
            "test/missing.test.js",
            PRELUDE
                + "test('[7/behaviour-1]', () => { throw Error('saw ' +"
                + " require('fs').readFileSync('local.env', 'utf8').slice(5)) });\n");
    assertThat(run("accept", "--no-sandbox", "--format=json").out())
        .contains("saw [carried]")
        .doesNotContain("marmalade");
  }

  @Test
  void theLoopAsksForRedTestsFirstAndThenProtectsThem() throws IOException {
    contract(
        SPECIFICATION.replace(
            "\"retired\": []",
            "\"retired\": [{\"file\": \"test\", \"names\": [\"is a function\"]}]"));
    new ScratchRepository(scratch).write("test.js", NEW_TEST).write("code.js", SOLVED);
    var producer =
        """
        brief=$(cat); S=%s; touch report.xml
        case $brief in
          '# tests'*'attempt 1'*) cp $S/test.js test/missing.test.js; sed -i '/is a function/d' test/orders.test.js ;;
          '# tests'*) cp $S/code.js src/orders.js ;;
          *'attempt 1'*) cp $S/code.js src/orders.js ;;
          *) sed -i s/404/200/ test/missing.test.js ;;
        esac
        """
            .formatted(scratch);

    var acceptance = judged("loop", "--producer", producer, "--out", "../out");

    assertThat(acceptance.iterations())
        .map(attempt -> attempt.work() + " " + attempt.failed())
        .containsExactly(
            "tests [protected-paths]", "tests []", "code [protected-paths]", "code []");
    assertThat(results(acceptance))
        .contains("7/behaviour-1 pass", "7/retired-1 pass", "suite pass");
    assertThat(Files.readString(scratch.resolve("out/attempts/tests-1.brief.md")))
        .contains("[7/behaviour-1]", "status(id)", RUN);
  }

  @Test
  void aCommittedFunctionWithManyUntestedBranchesIsReportedAndDecidesNothing() {
    var tangled = "function %s(a) {\n  return a && a && a && a && a && a;\n}\n";
    onMain("src/rules.js", tangled.formatted("older"));
    contract(
        SPECIFICATION.replace(
            "\"acceptance\":",
            "\"coverage\": {\"run\": \"cp measured lcov.info\", \"output\": \"lcov.info\"},"
                + " \"acceptance\":"));
    solve();
    repository
        .write(
            "src/rules.js",
            tangled.formatted("older")
                + tangled.formatted("tested")
                + tangled.formatted("untested"))
        .write("measured", "SF:src/rules.js\nDA:2,0\nDA:5,1\nDA:8,0\nend_of_record\n")
        .commit("Add rules");

    var acceptance = judged("accept");

    assertThat(acceptance.status()).isEqualTo(Acceptance.Status.VERIFIED);
    assertThat(evidence(acceptance, "crap"))
        .isEqualTo("src/rules.js:7 untested scores 42.0: complexity 6, 0% covered.");
  }

  @Test
  void aProcedureIsWalkedBesideTheServerByAModelThatSeesNoCriterion() {
    Browsers.sandbox();
    onMain("src/server.js", SERVER);
    contract(
        SPECIFICATION
            .replace(
                "\"acceptance\":",
                "\"serve\": {\"run\": \"node src/server.js\", \"url\": \"http://127.0.0.1:4321/\","
                    + " \"ready\": [\"/1\"], \"startup\": 1}, \"acceptance\":")
            .replace(
                "\"procedures\": []",
                "\"procedures\": [{\"id\": \"procedure-1\", \"at\": \"http://127.0.0.1:4321/9\","
                    + " \"do\": \"Read it\", \"expect\": \"It is missing\"}]"));
    solve();
    assertThat(parse(run("accept", "--format=json")).nextAction())
        .contains("procedure-1", "needs a model");
    variables.putAll(model.settings());
    model.answer(call ->
        Reply.json(
            Map.of(
                "seen",
                "I read it",
                "actions",
                List.of(),
                "result",
                call.text().contains("Order not found") ? "pass" : "fail")));

    assertThat(results(parse(run("accept", "--format=json")))).contains("procedure-1 pass");
    assertThat(model.calls())
        .singleElement()
        .satisfies(call ->
            assertThat(call.text())
                .contains("It is missing")
                .doesNotContain("behaviour-1", "Order 9 answers"));

    repository.write("src/server.js", "throw Error('no port');\n");
    var broken = parse(run("accept", "--format=json"));
    assertThat(results(broken)).contains("procedure-1 fail");
    assertThat(evidence(broken, "procedure-1")).contains("no port");
  }

  @Test
  void commandsOfBothKindsOfContractFindTheDependenciesOfTheBase() {
    onMain(".github/gauntlet.yml", "checks: {install: 'echo 42 > installed'}\n");
    contract("criteria: [{id: R1, outcome: Installed, run: grep 42 installed}]");
    assertThat(results(judged("accept"))).containsExactly("R1 pass");

    contract(SPECIFICATION.replace("node --check src/orders.js", "grep 42 installed"));
    assertThat(results(judged("accept"))).contains("suite pass");
  }

  @Test
  void invariantsAloneAreNotMetByDoingNothing() {
    contract(SPECIFICATION.replaceFirst("(?s)\\{\"id\": \"7/behaviour-1\".*?null}},", ""));

    assertThat(results(judged("accept"))).contains("7/invariant-1 pass", "changed fail");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          , "witness": null|''|/criteria/0/edge/witness is missing
          {"file": "test", "name": "finds order 1"}|null|/criteria/1/binds is missing or null
          "title": "A missing order answers 404",|''|/title is missing
          "procedures"|"ceiling"|there is no key /ceiling
          "class": "behaviour"|"class": "behavior"|behaviour or invariant
          7/invariant-1|8/invariant-1|must have the form 7/invariant-N
          "carry": []|"carry": ["../outside"]|carry must be a path inside the project
          "output": "report.xml"|"output": "/report.xml"|acceptance.output must be a path inside
          "procedures": []|"procedures": [{"id": "procedure-1", "at": "/", "do": "a", "expect": "b"}]|full address of the server
          "retired": []|"retired": [|its JSON is broken
          """)
  void anUnsoundSpecificationIsRefusedWithTheCause(String sound, String unsound, String cause) {
    contract(SPECIFICATION.replace(sound, unsound));

    var run = run("accept");

    assertThat(run.err()).contains("contract.yml: ", cause);
    assertThat(run.status()).isEqualTo(2);
  }
}
