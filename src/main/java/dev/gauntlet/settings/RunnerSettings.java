package dev.gauntlet.settings;

import java.util.List;

/**
 * Where the App runs a change's code, and what one command may take.
 *
 * @param repositories as OWNER/NAME, where {@code *} stands for any characters
 */
public record RunnerSettings(List<String> repositories, long memoryBytes, int processes) {

  static RunnerSettings from(YamlValue yaml, Access access) {
    var fields = yaml.fields("repositories", "memoryMegabytes", "processes");
    return new RunnerSettings(
        fields.section("repositories").items().stream()
            .map(item -> Access.repository(item, access.accounts()))
            .toList(),
        fields.bytes("memoryMegabytes", 16, 1_000_000, 4_096),
        fields.number("processes", 8, 100_000, 2_048));
  }

  public boolean runsIn(String fullName) {
    return Access.matches(repositories, fullName);
  }
}
