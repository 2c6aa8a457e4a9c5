package dev.gauntlet.model;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;

/** Derives the form of a schema that both vendors' structured output takes. */
final class StrictSchema {
  private static final List<String> ACCEPTED =
      List.of("type", "description", "enum", "const", "properties", "items", "anyOf");
  private static final List<String> BOUNDS =
      List.of("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems");

  private StrictSchema() {}

  static Map<String, Object> of(JsonNode natural) {
    JsonNode schema = natural.deepCopy();
    tighten(schema);
    return Json.MAPPER.convertValue(schema, new TypeReference<Map<String, Object>>() {});
  }

  private static void tighten(JsonNode node) {
    if (!(node instanceof ObjectNode schema)) {
      return;
    }
    describeBounds(schema);
    schema.retain(ACCEPTED);
    schema.path("properties").forEach(StrictSchema::tighten);
    schema.path("anyOf").forEach(StrictSchema::tighten);
    tighten(schema.path("items"));
    if (schema.has("properties") || schema.path("type").toString().contains("object")) {
      var properties = schema.withObjectProperty("properties");
      properties.fieldNames().forEachRemaining(schema.putArray("required")::add);
      schema.put("additionalProperties", false);
    }
    if (schema.has("enum") && schema.path("type").isArray()) {
      splitByType(schema);
    }
  }

  /** An answer is still held to the bounds, so the model has to hear of them. */
  private static void describeBounds(ObjectNode schema) {
    var bounds =
        BOUNDS.stream()
            .filter(schema::has)
            .map(bound -> bound + " " + schema.get(bound))
            .collect(joining(", "));
    if (!bounds.isEmpty()) {
      schema.put(
          "description", (schema.path("description").asText() + " (" + bounds + ")").strip());
    }
  }

  /** Anthropic rejects an {@code enum} beside a list of types. */
  private static void splitByType(ObjectNode schema) {
    var values = schema.remove("enum").valueStream().filter(value -> !value.isNull()).toList();
    var choices = schema.putArray("anyOf");
    for (var type : schema.remove("type")) {
      var choice = choices.addObject().put("type", type.asText());
      if (!type.asText().equals("null")) {
        choice.putArray("enum").addAll(values);
      }
    }
  }
}
