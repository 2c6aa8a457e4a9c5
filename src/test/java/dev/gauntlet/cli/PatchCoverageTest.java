package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.checks.Fixtures;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Verdict;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PatchCoverageTest extends AtTheCommandLine {
  @BeforeEach
  void addTheShop() {
    repository.write("README.md", "A shop.\n").commit("Begin").branch();
    Fixtures.shop().forEach(repository::write);
  }

  @Test
  void reviewHasOneLineForAllReports() {
    var result =
        result(
            coverage(
                "istanbul.json",
                "coveragepy.json",
                "jacoco.xml",
                "go-member.out",
                "go-guest.out",
                "simplecov-resultset.json"));

    assertThat(result.verdict()).isEqualTo(Verdict.APPROVE);
    assertThat(result.findings()).isEmpty();
    assertThat(result.checks())
        .singleElement()
        .satisfies(check -> {
          assertThat(check.result()).isEqualTo(Check.Outcome.FAIL);
          assertThat(check.note())
              .startsWith(
                  "Tests ran 18 of 29 executable added lines. Not run: api/shop/price.py:3-4,"
                      + " gate/price/price.go:6-7, jvm/src/main/java/shop/Price.java:3,"
                      + " jvm/src/main/java/shop/Price.java:6-7, rails/lib/price.rb:3,"
                      + " web/src/price.js:3-4, web/src/price.js:10. Partial branches:"
                      + " api/shop/price.py:2,");
        });
  }

  @Test
  void onlySourceThatCanRunIsUnmeasured() {
    repository
        .write("web/src/tax.ts", "export const tax = (total: number) => total * 0.2;\n")
        .write("api/shop/tax.py", "def tax(total):\n    return total * 0.2\n")
        .write(
            "gate/tax/tax.go", "package tax\n\nfunc Tax(total int) int {\n\treturn total / 5\n}\n")
        .write("web/test/tax.test.js", "run();\n")
        .write("web/jest.config.js", "module.exports = { bail: true };\n")
        .write(
            "web/src/types.ts",
            """
            import {
              A,
            } from './a';
            /**
             Words.
             */
            export interface Order {
              total(): number;
            }
            export type Id = string;
            """)
        .write(
            "api/shop/names.py",
            "\"\"\"Names.\n\nOf things.\n\"\"\"\nfrom shop import (\n    price,\n)\n# No more.\n")
        .write("gate/tax/rate.go", "package tax\n\ntype Rate struct {\n\tPercent int\n}\n")
        .write(
            "jvm/src/main/java/shop/Till.java",
            "package shop;\n\ninterface Till {\n  int total();\n}\n");

    assertThat(
            result(coverage("jest.lcov", "coveragepy.lcov", "go-member.out", "jacoco.xml"))
                .checks()
                .getFirst()
                .note())
        .contains("no report has them: api/shop/tax.py, gate/tax/tax.go, web/src/tax.ts. ")
        .endsWith("Not judged: rails/lib/price.rb (no report is of its language).");
  }

  @Test
  void reportOfAnotherVersionIsNotBelieved() {
    repository.write("web/src/price.js", "run();\n");

    assertThat(result(coverage("jest.lcov")).checks())
        .singleElement()
        .satisfies(check -> {
          assertThat(check.result()).isEqualTo(Check.Outcome.SKIPPED);
          assertThat(check.note()).contains("web/src/price.js (the report is of a longer file)");
        });
  }

  @Test
  void reportThatCannotBeUsedIsRefusedBeforeAnyModelCall() {
    repository.write("other.info", "SF:/elsewhere/thing.js\nDA:1,1\nend_of_record\n");

    assertRefused(review("--coverage", "other.info"), "other.info matches no source file");
    assertRefused(review("--coverage", "absent.info"), "absent.info does not exist");
    assertRefused(review("--coverage", "README.md"), "README.md holds no coverage");
    assertThat(model.calls()).isEmpty();
  }

  @Test
  void pullRequestBringsItsCi() {
    var hosted =
        gitHub.createRepository("acme/measured", Map.of("README.md", "A shop.\n")).makePublic();
    var pull =
        hosted
            .pullRequest()
            .file("web/src/price.js", Fixtures.text("shop/web/src/price.js"))
            .open();
    hosted
        .ci()
        .start(pull.head(), "test")
        .upload("coverage", Map.of("lcov.info", Fixtures.text("jest.lcov")))
        .complete("success");
    hosted.ci().start(pull.head(), "build");
    assertThat(review(pull.url().toString()).out())
        .contains("CI pending", "the token in GH")
        .doesNotContain("patch coverage");

    variables.put("GH_TOKEN", gitHub.userToken());
    assertThat(result(pull.url().toString()).checks())
        .extracting(Check::command)
        .containsExactly("build", "test", "patch coverage");
  }

  private static String[] coverage(String... reports) {
    return Stream.of(reports)
        .map(name -> "--coverage=" + Fixtures.FOLDER.resolve(name))
        .toArray(String[]::new);
  }
}
