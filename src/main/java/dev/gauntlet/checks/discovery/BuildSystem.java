package dev.gauntlet.checks.discovery;

import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.settings.Globs;
import dev.gauntlet.settings.Resources;
import dev.gauntlet.settings.Rung;
import dev.gauntlet.settings.YamlValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One file of the resource folder {@code builds}.
 *
 * @param markers files that make a folder a project
 * @param unresolved what its tools print when a dependency is missing
 * @param workspace when projects inside a project are its members
 * @param tool what {@code {tool}} stands for
 */
record BuildSystem(
    List<String> markers,
    Source source,
    Globs manifests,
    Optional<Pattern> unresolved,
    List<Choice> workspace,
    List<Choice> tool,
    Map<Rung, List<Choice>> rungs) {
  private static final int MOST_MEMBERS = 3;

  static final List<BuildSystem> ALL =
      Resources.list("builds").stream()
          .map(name -> from(YamlValue.parse(name, Resources.read("builds/" + name))))
          .toList();

  /** Who wrote a command: the project, or Gauntlet. */
  enum Source {
    SCRIPTS,
    MAKEFILE,
    RECONSTRUCTED
  }

  private static BuildSystem from(YamlValue yaml) {
    var fields =
        yaml.fields(
            Stream.concat(
                    Stream.of("markers", "source", "manifests", "unresolved", "workspace", "tool"),
                    Rung.words().stream())
                .toList());
    return new BuildSystem(
        fields.require("markers").texts(),
        fields.get("source").map(value -> value.choice(Source.class)).orElse(Source.RECONSTRUCTED),
        Globs.from(fields.get("manifests").orElse(fields.require("markers"))),
        fields.get("unresolved").map(value -> Pattern.compile(value.text())),
        Choice.listed(fields.section("workspace")),
        Choice.listed(fields.section("tool")),
        Stream.of(Rung.values())
            .collect(
                Collectors.toMap(
                    rung -> rung, rung -> Choice.listed(fields.section(rung.word())))));
  }

  boolean isAt(Directory directory) {
    return markers.stream().anyMatch(directory::has);
  }

  boolean isWorkspace(Directory directory) {
    return Choice.first(workspace, directory).isPresent();
  }

  /**
   * @param touched the nearest project folder of each changed file in {@code project}
   */
  List<String> commands(Rung rung, Directory project, Set<String> touched) {
    var choices = rungs.getOrDefault(rung, List.of());
    var narrowed =
        touched.stream().flatMap(member -> narrowed(choices, project, member).stream()).toList();
    var commands =
        narrowed.size() == touched.size() && narrowed.size() <= MOST_MEMBERS
            ? narrowed.stream()
            : Choice.first(choices, project).map(Choice::run).stream();
    var program = Choice.first(tool, project).map(Choice::run).orElse("");
    return commands.map(command -> command.replace("{tool}", program)).toList();
  }

  private Optional<String> narrowed(List<Choice> choices, Directory project, String member) {
    if (member.equals(project.path()) || !lists(project, project.relative(member))) {
      return Optional.empty();
    }
    return Choice.first(choices, project.at(member))
        .map(Choice::narrowed)
        .filter(command -> !command.isEmpty())
        .map(command -> command.replace("{member}", Sandbox.quoted(project.relative(member))));
  }

  /** By name or by a wildcard. A project that it does not list may be a test's fixture. */
  private boolean lists(Directory project, String member) {
    var wildcard = member.substring(0, member.lastIndexOf('/') + 1) + "*";
    var names =
        Stream.of(member, member.replace('/', ':'), wildcard)
            .map(Pattern::quote)
            .collect(Collectors.joining("|"));
    var entry = Pattern.compile("(<module>|['\"]:?|- )(" + names + ")(['\"<\\s]|$)");
    return workspace.stream()
        .flatMap(choice -> choice.files().stream())
        .anyMatch(file -> entry.matcher(project.text(file)).find());
  }
}
