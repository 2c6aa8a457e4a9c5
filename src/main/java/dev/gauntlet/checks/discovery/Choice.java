package dev.gauntlet.checks.discovery;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.settings.YamlValue;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One way to do something in a build system, and when it applies.
 *
 * @param narrowed the same for one {@code {member}} of a workspace; may be empty
 * @param files one of which must exist and hold {@code content}, unless there are none
 * @param script which package.json must define; may be empty
 */
record Choice(String run, String narrowed, List<String> files, Pattern content, String script) {
  private static final ObjectMapper JSON = new ObjectMapper();

  static List<Choice> listed(YamlValue yaml) {
    return yaml.items().stream()
        .map(item -> item.fields("run", "narrowed", "file", "has", "script"))
        .map(fields ->
            new Choice(
                text(fields, "run"),
                text(fields, "narrowed"),
                fields.section("file").texts(),
                Pattern.compile(text(fields, "has")),
                text(fields, "script")))
        .toList();
  }

  static Optional<Choice> first(List<Choice> choices, Directory directory) {
    return choices.stream().filter(choice -> choice.appliesIn(directory)).findFirst();
  }

  private boolean appliesIn(Directory directory) {
    return (files.isEmpty()
            || files.stream()
                .anyMatch(
                    file -> directory.has(file) && content.matcher(directory.text(file)).find()))
        && (script.isEmpty() || definesScript(directory));
  }

  /** The test script that npm init writes only fails. */
  private boolean definesScript(Directory directory) {
    try {
      var command =
          JSON.readTree(directory.text("package.json")).path("scripts").path(script).asText();
      return !command.isBlank() && !command.contains("no test specified");
    } catch (JsonProcessingException _) {
      return false;
    }
  }

  private static String text(YamlValue.Fields fields, String key) {
    return fields.get(key).map(YamlValue::text).orElse("");
  }
}
