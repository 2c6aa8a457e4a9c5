package dev.gauntlet.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.process.Folder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.regex.Pattern;

/** Writes a tree to disk byte for byte. Git only supplies objects, so no attribute has a say. */
final class TreeWriter {
  private static final long MOST_BYTES = 4_000_000_000L;
  private static final Pattern GIT_FOLDER = Pattern.compile("(?i)(^|/)\\.git(/|$)");

  private record Entry(String mode, String id, long size, String path) {
    static Entry of(String row) {
      var parts = row.split("\t", 2);
      var words = parts[0].split(" +", 4);
      return new Entry(
          words[0], words[2], words[3].equals("-") ? 0 : Long.parseLong(words[3]), parts[1]);
    }
  }

  private final Git git;
  private final ObjectReader objects;

  TreeWriter(Git git, ObjectReader objects) {
    this.git = git;
    this.objects = objects;
  }

  void write(String tree, Folder folder) {
    var entries = entries(tree);
    if (entries.stream().mapToLong(Entry::size).sum() > MOST_BYTES) {
      throw new GitException("the tree holds more than 4 GB, which is too much to copy");
    }
    try {
      for (var entry : entries) {
        write(entry, folder);
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new GitException("the tree could not be copied: " + e.getMessage());
    }
  }

  private void write(Entry entry, Folder folder) throws IOException {
    if (GIT_FOLDER.matcher(entry.path()).find()) {
      throw new IOException("git allows no file at " + entry.path());
    }
    var file = folder.vacate(entry.path());
    switch (entry.mode()) {
      case "160000" -> Files.createDirectory(file);
      case "120000" -> {
        var target = new ByteArrayOutputStream();
        objects.copy(entry.id(), target);
        Files.createSymbolicLink(file, Path.of(target.toString(UTF_8)));
      }
      default -> {
        try (var out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
          objects.copy(entry.id(), out);
        }
        Files.setPosixFilePermissions(
            file,
            PosixFilePermissions.fromString(
                entry.mode().equals("100755") ? "rwxr-xr-x" : "rw-r--r--"));
      }
    }
  }

  private List<Entry> entries(String tree) {
    return git
        .entries("ls-tree", "-r", "-z", "--long", "--full-tree", "--end-of-options", tree)
        .stream()
        .map(Entry::of)
        .toList();
  }
}
