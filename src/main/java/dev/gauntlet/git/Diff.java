package dev.gauntlet.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.git.ChangedFile.Content;
import dev.gauntlet.git.ChangedFile.Version;
import dev.gauntlet.git.ObjectReader.Stored;
import dev.gauntlet.settings.Limits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files that differ between two trees. Git names them and the lines are compared here, so no
 * attribute or setting in the change has a say in what is seen.
 */
final class Diff {
  private static final String ABSENT = "000000";

  /** Finding edited renames is quadratic; past this many they count as deleted and added. */
  private static final String RENAME_LIMIT = "-l3000";

  private final Git git;
  private final ObjectReader objects;

  Diff(Git git, ObjectReader objects) {
    this.git = git;
    this.objects = objects;
  }

  private record Entry(
      String oldMode, String newMode, String oldId, String newId, String oldPath, String path) {}

  List<ChangedFile> between(String base, String head, Limits limits) {
    var entries = entries(base, head);
    if (entries.size() > limits.files()) {
      throw new TooLargeException(
          "The change has %,d files, and the limit is %,d (limits.files)."
              .formatted(entries.size(), limits.files()));
    }
    var files = new ArrayList<ChangedFile>();
    var size = 0L;
    for (var entry : entries) {
      var file = read(entry);
      size +=
          file.edits().stream().flatMap(Edit::lines).mapToLong(line -> line.length() + 2L).sum();
      if (size > limits.diffBytes()) {
        throw new TooLargeException(
            "The change has more than %,d MB of diff, which is the limit (limits.diffMegabytes)."
                .formatted(limits.diffBytes() / 1_000_000));
      }
      files.add(file);
    }
    return files;
  }

  private List<Entry> entries(String base, String head) {
    var raw =
        git.run(
            "diff-tree",
            "-r",
            "-z",
            "--raw",
            "--no-abbrev",
            "-M",
            RENAME_LIMIT,
            "--ignore-submodules=none",
            base,
            head,
            "--");
    var fields = List.of(raw.split("\0")).iterator();
    var entries = new ArrayList<Entry>();
    while (!raw.isEmpty() && fields.hasNext()) {
      var meta = fields.next().substring(1).split(" ", -1);
      var oldPath = fields.next();
      entries.add(
          new Entry(
              meta[0],
              meta[1],
              meta[2],
              meta[3],
              oldPath,
              meta[4].startsWith("R") ? fields.next() : oldPath));
    }
    return entries;
  }

  private ChangedFile read(Entry entry) {
    var before = stored(entry.oldMode(), entry.oldId(), entry.oldPath());
    var after = stored(entry.newMode(), entry.newId(), entry.path());
    var content = contentOf(entry.path(), before, after);
    var differs = content == Content.TEXT && !entry.oldId().equals(entry.newId());
    var newText = differs ? Text.of(after.bytes()) : Text.EMPTY;
    var edits =
        differs ? LineDiff.between(before.bytes(), after.bytes(), newText) : List.<Edit>of();
    var addedLines = new BitSet();
    edits.forEach(edit -> addedLines.set(edit.newLine(), edit.newEnd()));
    return new ChangedFile(
        entry.path(),
        entry.oldPath(),
        version(entry.oldMode(), entry.oldId(), before),
        version(entry.newMode(), entry.newId(), after),
        content,
        edits,
        newText.secrets().stream()
            .filter(secret -> !addedLines.get(secret.line(), secret.endLine() + 1).isEmpty())
            .toList());
  }

  /** Source is text whatever bytes it holds, and so is a file with text on either side. */
  private static Content contentOf(String path, Stored before, Stored after) {
    var sides = Stream.of(before, after).filter(side -> side.size() > 0).toList();
    if (!sides.isEmpty()
        && sides.stream().allMatch(Stored::looksBinary)
        && FileKind.of(path) == FileKind.OTHER) {
      return Content.BINARY;
    }
    return before.isWhole() && after.isWhole() ? Content.TEXT : Content.TOO_LARGE;
  }

  Stored stored(String mode, String id, String path) {
    if (mode.equals(ABSENT)) {
      return Stored.NOTHING;
    }
    if (new Version(mode, id, false).isSubmodule()) {
      var pointer = ("Subproject commit " + id + "\n").getBytes(UTF_8);
      return new Stored("blob", pointer.length, pointer);
    }
    return objects
        .read(id)
        .orElseThrow(() ->
            new GitException(
                "the repository lacks the content of %s (object %s)".formatted(path, id)));
  }

  private static Optional<Version> version(String mode, String id, Stored stored) {
    var bytes = stored.bytes();
    var end = 0;
    while (end < bytes.length && bytes[end] != '\n') {
      end++;
    }
    var crlf = end > 0 && end < bytes.length && bytes[end - 1] == '\r';
    return mode.equals(ABSENT) ? Optional.empty() : Optional.of(new Version(mode, id, crlf));
  }
}
