package dev.gauntlet.model;

import com.fasterxml.jackson.databind.JsonNode;

/** Why a model stopped. Read from the raw JSON, since langchain4j folds most reasons into one. */
enum Ending {
  UNSTATED,
  FINISHED,
  OUTPUT_LIMIT,
  CONTEXT_LIMIT,
  REFUSAL,
  SCHEMA_FAILED,
  ABORTED;

  /** The ending as known after one more {@code document}: a whole response, or an event. */
  Ending after(JsonNode document) {
    var refusal = Json.textAt(document, "/choices/0/message/refusal", "/choices/0/delta/refusal");
    if (!refusal.isEmpty()) {
      return REFUSAL;
    }
    if (this != UNSTATED && this != FINISHED) {
      return this;
    }
    var reason =
        Json.textAt(document, "/stop_reason", "/delta/stop_reason", "/choices/0/finish_reason");
    return switch (reason) {
      case "" -> this;
      case "max_tokens", "length" -> OUTPUT_LIMIT;
      case "model_context_window_exceeded" -> CONTEXT_LIMIT;
      case "refusal", "content_filter" -> REFUSAL;
      case "schema_enforcement_failed" -> SCHEMA_FAILED;
      case "error", "abort", "pause_turn" -> ABORTED;
      default -> FINISHED;
    };
  }
}
