package dev.gauntlet.acceptance.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;

import dev.gauntlet.acceptance.spec.Flaws;
import dev.gauntlet.checks.sandbox.Run;
import dev.gauntlet.checks.sandbox.Workspace;
import dev.gauntlet.process.Folder;
import dev.gauntlet.settings.SettingsException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Ignored files that a project's commands need. They go into workspaces, and their contents go
 * nowhere else.
 */
public final class Carriage {
  private static final String HIDDEN = "[carried]";
  private static final int SHORTEST_HIDDEN = 6;
  private static final int MOST_BYTES_READ = 1_000_000;
  private static final Pattern QUOTED_OR_ASSIGNED = Pattern.compile("[=:]\\s*[\"']?([^\"'\\s,;]+)");

  private final Path clone;
  private final List<String> paths;
  private final List<String> contents;

  /** Each of {@code paths} must be in {@code clone}; see {@link #missing}. */
  Carriage(Path clone, List<String> paths) {
    this.clone = clone;
    this.paths = paths;
    this.contents =
        files().stream()
            .flatMap(file -> new Folder(clone).read(file, MOST_BYTES_READ).stream())
            .flatMap(bytes -> new String(bytes, UTF_8).lines())
            .flatMap(line ->
                Stream.concat(
                    Stream.of(line.strip()),
                    QUOTED_OR_ASSIGNED.matcher(line).results().map(value -> value.group(1))))
            .filter(piece -> piece.length() >= SHORTEST_HIDDEN)
            .distinct()
            .sorted(comparingInt(String::length).reversed())
            .toList();
  }

  /**
   * Those of {@code paths} that are not in {@code clone}, which is a real path, or that lie behind
   * a link.
   */
  public static List<String> missing(Path clone, List<String> paths) {
    return paths.stream()
        .filter(path -> {
          try {
            return !Flaws.isInside(path)
                || !clone.resolve(path).toRealPath().equals(clone.resolve(path).normalize());
          } catch (IOException _) {
            return true;
          }
        })
        .toList();
  }

  void copyTo(Workspace workspace) {
    try {
      for (var file : files()) {
        Files.copy(
            clone.resolve(file),
            workspace.files().vacate(file),
            LinkOption.NOFOLLOW_LINKS,
            StandardCopyOption.COPY_ATTRIBUTES);
      }
      for (var path : paths) {
        if (!Files.exists(workspace.files().root().resolve(path), LinkOption.NOFOLLOW_LINKS)) {
          Files.createDirectory(workspace.files().vacate(path));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * {@code text} without any line or value of a carried file, since commands may print what they
   * read.
   */
  public String hide(String text) {
    return contents.stream().reduce(text, (kept, piece) -> kept.replace(piece, HIDDEN));
  }

  Run hide(Run run) {
    return new Run(run.ending(), run.status(), hide(run.output()), run.duration(), run.note());
  }

  private List<String> files() {
    var files = new ArrayList<String>();
    for (var path : paths) {
      try (var walk = Files.walk(clone.resolve(path))) {
        walk.filter(file ->
                Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.isSymbolicLink(file))
            .forEach(file -> files.add(clone.relativize(file).toString()));
      } catch (IOException e) {
        throw new SettingsException("The carried path %s cannot be read (%s).".formatted(path, e));
      }
    }
    return files;
  }
}
