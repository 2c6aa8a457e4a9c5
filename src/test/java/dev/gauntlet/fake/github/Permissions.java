package dev.gauntlet.fake.github;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;

/** A level of access for each subject, such as {@code checks: write}. */
record Permissions(Map<String, String> levels) {
  /** GitHub adds read access to metadata to whatever is asked for. */
  static Permissions of(JsonNode json) {
    var levels = new HashMap<>(Map.of("metadata", "read"));
    json.forEachEntry((subject, level) -> levels.put(subject, level.asText()));
    return new Permissions(Map.copyOf(levels));
  }

  boolean allow(String subject, String level) {
    var held = levels.get(subject);
    return level.equals(held) || (level.equals("read") && "write".equals(held));
  }

  boolean include(Permissions others) {
    return others.levels.entrySet().stream().allMatch(it -> allow(it.getKey(), it.getValue()));
  }
}
