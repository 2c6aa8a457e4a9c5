package dev.gauntlet.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class JsonTest {
  private final String json = Json.of(Examples.result(Examples.files(1, 0)));

  @Test
  void isIndentedAndLeavesNullsOut() {
    assertThat(json)
        .startsWith("{\n  \"schemaVersion\": 1,\n  \"verdict\": \"approve\",\n")
        .contains("\"findings\": [],")
        .doesNotContain("null")
        .endsWith("}\n");
  }

  @Test
  void schemaRefusesAnUnknownField() {
    ResultSchema.assertValid(json);
    assertThatThrownBy(
            () -> ResultSchema.assertValid(json.replace("\"outcome\"", "\"mood\": 1, \"outcome\"")))
        .hasMessageContaining("mood");
  }
}
