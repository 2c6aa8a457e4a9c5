package dev.gauntlet.checks.discovery;

import dev.gauntlet.checks.discovery.BuildSystem.Source;
import dev.gauntlet.git.Repository;
import dev.gauntlet.settings.Rung;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Finds the commands that check a change. It reads a trusted tree, and runs nothing. */
public final class Discovery {
  private Discovery() {}

  private record Project(BuildSystem system, String folder) {}

  private record Found(Source source, Step step) {
    /** Scripts come before a Makefile, and that before a command of Gauntlet's own. */
    boolean yieldsTo(Found other) {
      return source != Source.SCRIPTS
          && other.source == (source == Source.MAKEFILE ? Source.SCRIPTS : Source.MAKEFILE)
          && other.step.rung() == step.rung()
          && other.step.folder().equals(step.folder());
    }
  }

  /**
   * The steps for the projects that hold the {@code touched} paths, rung by rung.
   *
   * @param set the repository's own commands, which replace those found for their rungs
   */
  public static List<Step> steps(
      Repository repository, String tree, Collection<String> touched, Map<Rung, List<String>> set) {
    var root = Directory.rootOf(repository, tree);
    var projects = projects(root, touched);
    var steps = new ArrayList<Step>();
    for (var rung : Rung.values()) {
      var found = new ArrayList<Found>();
      projects.forEach((project, members) ->
          project
              .system
              .commands(rung, root.at(project.folder), members)
              .forEach(command ->
                  found.add(
                      new Found(
                          project.system.source(), new Step(rung, project.folder, command)))));
      var standing = new ArrayList<Found>();
      found.stream()
          .sorted(Comparator.comparing(Found::source))
          .filter(each -> standing.stream().noneMatch(each::yieldsTo))
          .forEachOrdered(standing::add);
      var own = set.get(rung);
      steps.addAll(
          own == null
              ? standing.stream().map(Found::step).toList()
              : own.stream().map(command -> new Step(rung, "", command)).toList());
    }
    return List.copyOf(steps);
  }

  /** Those of {@code paths} that say what a project depends on. */
  public static List<String> manifests(Collection<String> paths) {
    return paths.stream()
        .filter(
            path -> BuildSystem.ALL.stream().anyMatch(system -> system.manifests().matches(path)))
        .toList();
  }

  /**
   * Whether {@code output} misses a dependency of a system whose manifest is among {@code paths}.
   */
  public static boolean missesDependency(String output, Collection<String> paths) {
    return BuildSystem.ALL.stream()
        .filter(system -> paths.stream().anyMatch(system.manifests()::matches))
        .flatMap(system -> system.unresolved().stream())
        .anyMatch(words -> words.matcher(output).find());
  }

  /** Every project above a touched file, with the nearest project folders of those files. */
  private static Map<Project, Set<String>> projects(Directory root, Collection<String> touched) {
    var projects = new LinkedHashMap<Project, Set<String>>();
    for (var folders : touched.stream().sorted().map(Discovery::foldersAbove).distinct().toList()) {
      for (var system : BuildSystem.ALL) {
        var nested = folders.stream().map(root::at).filter(system::isAt).toList();
        for (var directory : nested) {
          projects
              .computeIfAbsent(new Project(system, directory.path()), _ -> new TreeSet<>())
              .add(nested.getLast().path());
          if (system.isWorkspace(directory)) {
            break;
          }
        }
      }
    }
    return projects;
  }

  /** From the root down. */
  private static List<String> foldersAbove(String path) {
    return IntStream.range(0, path.length())
        .filter(i -> i == 0 || path.charAt(i) == '/')
        .mapToObj(i -> path.substring(0, i))
        .toList();
  }
}
