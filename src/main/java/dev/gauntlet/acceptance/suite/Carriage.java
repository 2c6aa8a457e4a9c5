package dev.gauntlet.acceptance.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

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

/**
 * Ignored files that a project's commands need. They go into workspaces, and their contents go
 * nowhere else.
 */
public final class Carriage {

  private static final int MOST_BYTES_READ = 1_000_000;

  private final Path clone;
  private final List<String> paths;
  private final CarriedText contents;

  /** Each of {@code paths} must be in {@code clone}; see {@link #missing}. */
  Carriage(Path clone, List<String> paths) {
    this.clone = clone;
    this.paths = paths;
    this.contents =
        new CarriedText(
            files().stream()
                .flatMap(file -> new Folder(clone).read(file, MOST_BYTES_READ).stream())
                .flatMap(bytes -> new String(bytes, UTF_8).lines()));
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

  String hide(String text) {
    return contents.hideIn(text);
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
