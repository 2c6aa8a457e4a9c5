package dev.gauntlet.report;

import static dev.gauntlet.report.Examples.exploit;
import static dev.gauntlet.report.Examples.files;
import static dev.gauntlet.report.Examples.finding;
import static dev.gauntlet.report.Examples.result;
import static dev.gauntlet.result.Finding.State.DECLINED;
import static dev.gauntlet.result.Finding.State.FIXED;
import static dev.gauntlet.result.Finding.State.OPEN;
import static dev.gauntlet.result.Severity.P1;
import static dev.gauntlet.result.Severity.P2;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import dev.gauntlet.fake.Installed;
import dev.gauntlet.result.Result;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class SarifTest {
  @Test
  void findingHasAllThatCodeScanningAsksFor() throws IOException {
    var run = run(result(files(1, 0), finding(P1, "Throws").at("a:b/c d+é#.java", 12, 13, null)));

    var found = run.at("/results/0");
    assertThat(run.at("/tool/driver/rules").findValuesAsText("id")).contains("defect-P1");
    assertThat(found.at("/ruleId").asText()).isEqualTo("defect-P1");
    assertThat(found.at("/level").asText()).isEqualTo("error");
    assertThat(found.at("/message/text").asText()).startsWith("Throws.\n\nWith no items");
    assertThat(found.at("/partialFingerprints/primaryLocationLineHash").asText()).isEqualTo("f-1");
    assertThat(found.findValue("uri").asText()).isEqualTo("a%3Ab/c%20d%2B%C3%A9%23.java");
    assertThat(found.findValue("region")).hasToString("{\"startLine\":12,\"endLine\":13}");
    assertThat(run.findValue("executionSuccessful").asBoolean()).isTrue();
  }

  @Test
  void findingAboutTheWholeChangeStillHasALocation() throws IOException {
    var run = run(result(files(0, 0), finding(P1, "Empty").at(null, null, null, null)));

    assertThat(run.at("/results/0/locations/0").findValue("uri").asText()).isEqualTo(".");
  }

  @Test
  void textMakesNoPlaceholderAndNoLink() throws IOException {
    var run = run(result(files(1, 0), finding(P1, "{0} [here](https://example.com)")));

    assertThat(run.at("/results/0/message/text").asText()).startsWith("{{0}} [here] (https:");
  }

  @Test
  void declinedIsSuppressedAndFixedIsLeftOut() throws IOException {
    var run =
        run(
            result(
                files(1, 0),
                finding(P1, "Gone", FIXED, null),
                exploit(OPEN),
                finding(P2, "Slow", DECLINED, "It is small")));

    assertThat(run.findValuesAsText("ruleId")).containsExactly("security-P0", "defect-P2");
    assertThat(run.at("/results/0/suppressions")).hasToString("[]");
    assertThat(run.at("/results/1/suppressions/0/justification").asText())
        .isEqualTo("Declined by alice: It is small");
  }

  @Test
  void gapMakesTheInvocationUnsuccessfulEvenBesideABlocker() throws IOException {
    var invocation = run(result(files(1, 1), finding(P1, "Bad"))).at("/invocations/0");

    assertThat(invocation.get("executionSuccessful").asBoolean()).isFalse();
    assertThat(invocation.at("/toolExecutionNotifications/0/message/text").asText())
        .contains("the model timed out");
  }

  @Test
  void hostileResultsAreValid() throws IOException {
    var file = Installed.at("SARIF_SCHEMA", "the JSON schema of SARIF 2.1.0");
    var config = SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build();
    var schema =
        SchemaRegistry.withDefaultDialect(
                SpecificationVersion.DRAFT_4, it -> it.schemaRegistryConfig(config))
            .getSchema(Files.readString(file));

    for (var seed = 0; seed < 40; seed++) {
      var log =
          new SarifFormat().of(new HostileResults(seed, Integer.MAX_VALUE).result(2, seed % 8));
      assertThat(schema.validate(log, InputFormat.JSON)).as("seed %d", seed).isEmpty();
    }
    var wrong = new SarifFormat().of(result(files(1, 0))).replace("\"warning\"", "\"grave\"");
    assertThat(schema.validate(wrong, InputFormat.JSON)).isNotEmpty();
  }

  private static JsonNode run(Result result) throws IOException {
    return new ObjectMapper().readTree(new SarifFormat().of(result)).at("/runs/0");
  }
}
