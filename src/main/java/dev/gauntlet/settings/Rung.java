package dev.gauntlet.settings;

import dev.gauntlet.result.Worded;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The kinds of check, in the order in which they run. */
public enum Rung implements Worded {
  INSTALL,
  BUILD,
  TYPECHECK,
  LINT,
  TEST;

  public static List<String> words() {
    return Stream.of(values()).map(Rung::word).toList();
  }

  /** {@code inherited}, with each rung that {@code yaml} lists commands for replaced. */
  static Map<Rung, List<String>> commands(YamlValue yaml, Map<Rung, List<String>> inherited) {
    var fields = yaml.fields(words());
    var commands = new HashMap<>(inherited);
    for (var rung : values()) {
      fields.get(rung.word()).ifPresent(value -> commands.put(rung, value.texts()));
    }
    return Map.copyOf(commands);
  }
}
