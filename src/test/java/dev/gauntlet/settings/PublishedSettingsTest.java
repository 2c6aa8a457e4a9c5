package dev.gauntlet.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the schema and the manual against the readers, which list their keys in an error. */
class PublishedSettingsTest {
  private static final Path SCHEMA = Path.of("docs/gauntlet.schema.json");
  private static final Path MANUAL = Path.of("docs/settings.md");
  private static final String OPERATOR = "The operator's file";
  private static final String REPOSITORY = "The repository's file";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "zz: 1                  | /properties",
        "checks: {zz: 1}        | /properties/checks/properties",
        "rules: {rule: a, zz: 1} | /$defs/scopedRule/properties",
        "personas: {zz: 1}      | /$defs/persona/properties"
      })
  void theSchemaAndTheManualHaveTheRepositorysKeys(String probe, String pointer)
      throws IOException {
    var keys = validKeys(catchThrowableOfType(SettingsException.class, () -> repository(probe)));
    var described = new ObjectMapper().readTree(SCHEMA.toFile()).at(pointer);

    assertThat(described.fieldNames()).toIterable().containsExactlyInAnyOrderElementsOf(keys);
    assertThat(described).allMatch(property -> property.hasNonNull("description"));
    assertDocumented(REPOSITORY, keys);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "zz: 1",
        "routes: {a: {zz: 1}}",
        "routes: {default: {price: {zz: 1}}}",
        "seats: {zz: 1}",
        "seats: {default: {zz: 1}}",
        "runner: {zz: 1}",
        "server: {zz: 1}",
        "limits: {zz: 1}"
      })
  void theManualHasTheOperatorsKeys(String probe) throws IOException {
    assertDocumented(
        OPERATOR, validKeys(catchThrowableOfType(SettingsException.class, () -> operator(probe))));
  }

  @Test
  void theManualsExamplesAreValid() throws IOException {
    for (var example : examples(REPOSITORY)) {
      assertThat(schema().validate(example, InputFormat.YAML)).isEmpty();
      assertThat(repository(example)).isNotEqualTo(repository(""));
    }
    for (var example : examples(OPERATOR)) {
      assertThat(operator(example)).isNotEqualTo(operator(""));
    }
  }

  @Test
  void theSchemasDefaultsAndChoicesAreTheReaders() throws IOException {
    for (var key : new ObjectMapper().readTree(SCHEMA.toFile()).get("properties").properties()) {
      if (key.getValue().has("default")) {
        assertThat(repository(key.getKey() + ": " + key.getValue().get("default")))
            .isEqualTo(repository(""));
      }
      if (key.getValue().has("enum")) {
        var error =
            catchThrowableOfType(SettingsException.class, () -> repository(key.getKey() + ": zz"));
        assertThat(key.getValue().get("enum"))
            .map(choice -> choice.asText().toLowerCase(Locale.ROOT))
            .isEqualTo(validKeys(error));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "checks: [make test]",
        "auto: maybe",
        "rules: [{paths: a/}]",
        "rules: [{rule: a, paths: []}]",
        "personas: [{name: a}]",
        "personas: [{name: 1a, brief: b}]"
      })
  void bothRefuseASlip(String text) throws IOException {
    assertThat(schema().validate(text, InputFormat.YAML)).isNotEmpty();
    assertThat(catchThrowableOfType(SettingsException.class, () -> repository(text))).isNotNull();
  }

  private static void assertDocumented(String heading, List<String> keys) throws IOException {
    assertThat(section(heading)).contains(keys.stream().map(key -> "`" + key + "`").toList());
  }

  private static List<String> validKeys(SettingsException error) {
    return List.of(error.getMessage().replaceFirst(".*Valid here: (.*)\\.", "$1").split(", "));
  }

  private static String section(String heading) throws IOException {
    return Files.readString(MANUAL).split("\n## " + heading + "\n", 2)[1].split("\n## ", 2)[0];
  }

  private static List<String> examples(String heading) throws IOException {
    var examples =
        Pattern.compile("(?s)```yaml\n(.*?)```")
            .matcher(section(heading))
            .results()
            .map(block -> block.group(1))
            .toList();
    assertThat(examples).isNotEmpty();
    return examples;
  }

  private static Schema schema() throws IOException {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(Files.readString(SCHEMA));
  }

  private RepositorySettings repository(String text) throws IOException {
    return operator("").defaults().overriddenBy(YamlValue.parse("gauntlet.yml", text));
  }

  private OperatorSettings operator(String text) throws IOException {
    var file = Files.writeString(folder.resolve("operator.yml"), text);
    return OperatorSettings.from(
        new Environment(
            Map.of(
                "GAUNTLET_CONFIG",
                file.toString(),
                "GAUNTLET_MODEL",
                "anthropic:NAME",
                "GAUNTLET_MODEL_KEY",
                "k")));
  }
}
