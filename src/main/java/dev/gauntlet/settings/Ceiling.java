package dev.gauntlet.settings;

import java.util.List;

/** The most that the operator lets a repository's file ask for. */
public record Ceiling(Depth depth, int personas) {

  Depth admit(YamlValue value) {
    var asked = value.choice(Depth.class);
    if (asked.compareTo(depth) > 0) {
      throw value.error(
          "the operator does not allow full depth on every review. Remove \"depth\", or ask the"
              + " operator to raise limits.depth");
    }
    return asked;
  }

  List<YamlValue> admitPersonas(YamlValue value) {
    var items = value.items();
    if (items.size() > personas) {
      throw items
          .get(personas)
          .error(
              "\"personas\" has %d, and the operator allows %d. Remove some, or ask the operator to raise limits.personas"
                  .formatted(items.size(), personas));
    }
    return items;
  }
}
