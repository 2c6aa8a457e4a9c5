package dev.gauntlet.fake.model;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One request, as the fake model received it. */
public record Call(String path, Headers headers, JsonNode body) {
  public String model() {
    return body.path("model").asText();
  }

  /** Empty for Anthropic, whose requests do not name their schema. */
  public String schemaName() {
    return body.at("/response_format/json_schema/name").asText();
  }

  public JsonNode schema() {
    return body.at(
        isAnthropic() ? "/output_config/format/schema" : "/response_format/json_schema/schema");
  }

  /** The system and user text, joined. */
  public String text() {
    var contents = body.path("messages").valueStream().map(message -> message.path("content"));
    return Stream.concat(Stream.of(body.path("system")), contents)
        .flatMap(content ->
            content.isTextual()
                ? Stream.of(content)
                : content.valueStream().map(block -> block.path("text")))
        .map(JsonNode::asText)
        .collect(joining("\n\n"));
  }

  public @Nullable String header(String name) {
    return headers.getFirst(name);
  }

  public boolean streamed() {
    return body.path("stream").asBoolean();
  }

  boolean isAnthropic() {
    return path.endsWith("/messages");
  }
}
