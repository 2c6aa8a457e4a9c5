package dev.gauntlet.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Finds the JSON in what servers and models send. */
final class Json {
  static final ObjectMapper MAPPER =
      JsonMapper.builder().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES).build();

  /** One that is never closed takes the whole text: a draft inside it is no answer. */
  private static final Pattern THINKING = Pattern.compile("(?s)\\A\\s*<think>.*?(</think>|\\z)");

  private static final Pattern OBJECT_START = Pattern.compile("(?m)\\{\\s*\"|^\\{\\s*}$");

  private Json() {}

  /** The document in {@code body}, or a missing node if it is not JSON. */
  static JsonNode orMissing(String body) {
    try {
      return MAPPER.readTree(body);
    } catch (JsonProcessingException e) {
      return MissingNode.getInstance();
    }
  }

  /** The first of the values at {@code pointers} that is text and not blank, or "". */
  static String textAt(JsonNode document, String... pointers) {
    return Arrays.stream(pointers)
        .map(document::at)
        .filter(value -> value.isTextual() && !value.asText().isBlank())
        .map(JsonNode::asText)
        .findFirst()
        .orElse("");
  }

  /** The object in an answer that may have thinking before it, and prose or a fence around it. */
  static JsonNode onlyObjectIn(String answer) throws Unreadable {
    var text = THINKING.matcher(answer).replaceFirst("");
    var start = OBJECT_START.matcher(text);
    if (!start.find()) {
      throw new Unreadable("it holds no JSON object");
    }
    var rest = text.substring(start.start());
    try (var parser = MAPPER.createParser(rest.toCharArray())) {
      parser.enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION.mappedFeature());
      JsonNode object = MAPPER.readTree(parser);
      var after = rest.substring((int) parser.currentLocation().getCharOffset());
      // Otherwise a sound piece of a broken answer could pass for the whole.
      if (!isBalanced(text.substring(0, start.start()))
          || !isBalanced(after)
          || OBJECT_START.matcher(after).find()) {
        throw new Unreadable("it is not exactly one JSON object");
      }
      return object;
    } catch (JsonProcessingException e) {
      throw new Unreadable("its JSON is broken: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean isBalanced(String prose) {
    return prose.chars().filter(c -> c == '{' || c == '[').count()
        == prose.chars().filter(c -> c == '}' || c == ']').count();
  }
}
