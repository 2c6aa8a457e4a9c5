package dev.gauntlet.fake.github;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A JSON object under construction. */
final class Fields {
  static final ObjectMapper JSON = new ObjectMapper();

  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

  /** An instant is written as GitHub writes it, in whole seconds. */
  Fields put(String name, @Nullable Object value) {
    values.put(
        name,
        value instanceof Instant time ? time.truncatedTo(ChronoUnit.SECONDS).toString() : value);
    return this;
  }

  /** Gives one value to all of {@code names}, which are separated by white space. */
  Fields putEach(String names, @Nullable Object value) {
    words(names).forEach(name -> put(name, value));
    return this;
  }

  /** Puts {@code NAME_url: base/NAME} for all of {@code names}. */
  Fields putUrls(String base, String names) {
    words(names).forEach(name -> put(name + "_url", base + "/" + name));
    return this;
  }

  Fields putId(long id) {
    return put("id", id).put("node_id", "N_" + id);
  }

  @JsonValue
  Map<String, @Nullable Object> values() {
    return values;
  }

  static byte[] toJson(Object value) {
    try {
      return JSON.writeValueAsBytes(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Stream<String> words(String text) {
    return Pattern.compile("\\s+").splitAsStream(text.strip());
  }
}
