package dev.gauntlet.fake.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;

/** What GitHub refuses in a request to create or update a check run. */
final class CheckRunLimits {
  private static final int TEXT_BYTES = 65_535;

  private CheckRunLimits() {}

  static void enforce(JsonNode request) {
    oneOf(request, "status", "queued|in_progress|completed");
    oneOf(
        request,
        "conclusion",
        "action_required|cancelled|failure|neutral|success|skipped|timed_out");
    if (request.has("output")) {
      output(request.get("output"));
    }
    Refusal.unless(request.path("actions").size() <= 3, "No more than 3 actions are allowed");
    for (var action : request.path("actions")) {
      required(action, "label", "description", "identifier");
      characters(action, "label", 20);
      characters(action, "description", 40);
      characters(action, "identifier", 20);
    }
  }

  private static void output(JsonNode output) {
    required(output, "title", "summary");
    bytes(output, "summary");
    bytes(output, "text");
    Refusal.unless(
        output.path("annotations").size() <= 50, "No more than 50 annotations are allowed");
    for (var annotation : output.path("annotations")) {
      required(annotation, "path", "start_line", "end_line", "annotation_level", "message");
      oneOf(annotation, "annotation_level", "notice|warning|failure");
      characters(annotation, "title", 255);
      bytes(annotation, "message");
      bytes(annotation, "raw_details");
    }
  }

  private static void required(JsonNode object, String... names) {
    for (var name : names) {
      Refusal.unless(object.hasNonNull(name), name + " is required");
    }
  }

  private static void oneOf(JsonNode object, String name, String choices) {
    Refusal.unless(
        !object.has(name) || object.get(name).asText().matches(choices),
        name + " must be one of " + choices);
  }

  private static void bytes(JsonNode object, String name) {
    Refusal.unless(
        object.path(name).asText().getBytes(UTF_8).length <= TEXT_BYTES,
        name + " exceeds a maximum bytesize of " + TEXT_BYTES);
  }

  private static void characters(JsonNode object, String name, int most) {
    Refusal.unless(
        object.path(name).asText().codePoints().count() <= most,
        name + " exceeds " + most + " characters");
  }
}
