package dev.gauntlet.model;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import java.util.Locale;
import java.util.Map;

/**
 * The shape of an answer. A model is asked for the schema's strict form but held only to the schema
 * as written, since many servers do not enforce what they were sent.
 */
public final class AnswerFormat<T> {
  private static final int FAULTS_NAMED = 3;
  private static final SchemaRegistry SCHEMAS =
      SchemaRegistry.withDefaultDialect(
          SpecificationVersion.DRAFT_2020_12,
          registry ->
              registry.schemaRegistryConfig(
                  SchemaRegistryConfig.builder().locale(Locale.ENGLISH).build()));

  private final String name;
  private final Schema natural;
  private final Map<String, Object> strict;
  private final Class<T> type;

  private AnswerFormat(String name, Schema natural, Class<T> type) {
    this.name = name;
    this.natural = natural;
    this.strict = StrictSchema.of(natural.getSchemaNode());
    this.type = type;
  }

  /**
   * The format whose answers bind to {@code type}.
   *
   * @param schemaJson a schema without {@code $ref}, whose {@code required} lists only what an
   *     answer cannot do without
   */
  public static <T> AnswerFormat<T> of(String name, String schemaJson, Class<T> type) {
    return new AnswerFormat<>(name, SCHEMAS.getSchema(schemaJson), type);
  }

  String name() {
    return name;
  }

  Map<String, Object> strictSchema() {
    return strict;
  }

  T read(String text) throws Unreadable {
    JsonNode answer = Json.onlyObjectIn(text);
    var faults = natural.validate(answer);
    if (!faults.isEmpty()) {
      throw new Unreadable(
          faults.stream()
              .limit(FAULTS_NAMED)
              .map(fault -> (fault.getInstanceLocation() + " " + fault.getMessage()).strip())
              .collect(joining("; ")));
    }
    try {
      return Json.MAPPER.treeToValue(answer, type);
    } catch (JsonProcessingException e) {
      throw new Unreadable(fieldOf(e) + " has a value that cannot be used");
    }
  }

  private static String fieldOf(JsonProcessingException e) {
    if (!(e instanceof JsonMappingException mapping) || mapping.getPath().isEmpty()) {
      return "the object";
    }
    return mapping.getPath().stream()
        .map(step -> "/" + (step.getIndex() < 0 ? step.getFieldName() : step.getIndex()))
        .collect(joining());
  }
}
