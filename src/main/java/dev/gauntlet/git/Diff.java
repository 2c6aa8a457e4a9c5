package dev.gauntlet.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.git.ChangedFile.Content;
import dev.gauntlet.git.ChangedFile.Version;
import dev.gauntlet.git.ObjectReader.Stored;
import dev.gauntlet.process.Lazy;
import dev.gauntlet.settings.Limits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.RawText;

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
  private final LineDiff lines;

  private final BiFunction<String, byte[], Text> texts;

  /** {@code texts} masks an object's bytes, and keeps the text for those who read it next. */
  Diff(Git git, ObjectReader objects, BiFunction<String, byte[], Text> texts) {
    this.texts = texts;
    this.git = git;
    this.objects = objects;
    this.lines = new LineDiff(git);
  }

  private record Entry(
      String oldMode, String newMode, String oldId, String newId, String oldPath, String path) {

    /** Git puts a tab before each path, and the second is that of a rename. */
    static Entry from(String line) {
      var fields = List.of(line.substring(1).split("\t"));
      var meta = fields.getFirst().split(" ", -1);
      return new Entry(
          meta[0],
          meta[1],
          meta[2],
          meta[3],
          QuotedPath.read(fields.get(1)),
          QuotedPath.read(fields.getLast()));
    }

    /** Whether it is a file, a link or a submodule on both sides. A mode starts with its type. */
    boolean keepsType() {
      return oldMode.regionMatches(0, newMode, 0, 2);
    }
  }

  private record Sides(Entry entry, Stored before, Stored after) {
    Content content() {
      return contentOf(entry.path(), before, after);
    }

    /** Whether there are lines to compare. */
    boolean differ() {
      return content() == Content.TEXT
          && !(entry.keepsType() && entry.oldId().equals(entry.newId()));
    }
  }

  List<ChangedFile> between(String base, String head, Limits limits) {
    var entries = entries(base, head);
    if (entries.size() > limits.files()) {
      throw new TooLargeException(
          "The change has %,d files, and the limit is %,d (limits.files)."
              .formatted(entries.size(), limits.files()));
    }
    var files = new ArrayList<ChangedFile>();
    var bytesRead = 0L;
    var measured = false;
    for (var entry : entries) {
      var sides = sides(entry);
      bytesRead += sides.before.bytes().length + sides.after.bytes().length;
      // Lines take several times their size in memory, so a change that may be too large is
      // measured first.
      if (!measured && bytesRead > limits.diffBytes() / 10) {
        requireAtMost(limits.diffBytes(), entries);
        measured = true;
      }
      files.add(read(sides));
    }
    return files;
  }

  private void requireAtMost(long mostBytes, List<Entry> entries) {
    var size = 0L;
    for (var entry : entries) {
      var sides = sides(entry);
      size +=
          sides.differ()
              ? lines.bytesBetween(
                  blob(entry.oldId(), sides.before),
                  blob(entry.newId(), sides.after),
                  entry.keepsType())
              : 0;
      if (size > mostBytes) {
        throw new TooLargeException(
            "The change has more than %,d MB of diff, which is the limit (limits.diffMegabytes)."
                .formatted(mostBytes / 1_000_000));
      }
    }
  }

  /** Every path that differs, with both names of a rename. */
  List<String> paths(String base, String head) {
    return diffTree(base, head, "--name-only", "--no-renames").map(QuotedPath::read).toList();
  }

  private List<Entry> entries(String base, String head) {
    return diffTree(base, head, "--raw", "--no-abbrev", "-M", RENAME_LIMIT)
        .map(Entry::from)
        .toList();
  }

  /** A line a file, with its paths quoted, and with every submodule whatever the change says. */
  private Stream<String> diffTree(String base, String head, String... options) {
    var arguments = new ArrayList<>(List.of("-c", "core.quotePath=true", "diff-tree", "-r"));
    arguments.addAll(List.of(options));
    arguments.addAll(List.of("--ignore-submodules=none", base, head, "--"));
    return git.run(arguments.toArray(String[]::new)).lines();
  }

  private Sides sides(Entry entry) {
    return new Sides(
        entry,
        stored(entry.oldMode(), entry.oldId(), entry.oldPath()),
        stored(entry.newMode(), entry.newId(), entry.path()));
  }

  private ChangedFile read(Sides sides) {
    var entry = sides.entry;
    var edits = List.<Edit>of();
    var newText = Text.EMPTY;
    if (sides.differ()) {
      var after = blob(entry.newId(), sides.after);
      edits = lines.between(blob(entry.oldId(), sides.before), after, entry.keepsType());
      newText = after.masked().get();
    }
    var addedLines = new BitSet();
    edits.forEach(edit -> addedLines.set(edit.newLine(), edit.newEnd()));
    return new ChangedFile(
        entry.path(),
        entry.oldPath(),
        version(entry.oldMode(), entry.oldId(), sides.before),
        version(entry.newMode(), entry.newId(), sides.after),
        sides.content(),
        edits,
        newText.secrets().stream()
            .filter(secret -> !addedLines.get(secret.line(), secret.endLine() + 1).isEmpty())
            .toList());
  }

  private LineDiff.Blob blob(String id, Stored stored) {
    var masked = new Lazy<>(() -> texts.apply(id, stored.bytes()));
    return new LineDiff.Blob(id, new RawText(stored.bytes()), masked::get);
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
    if (new Version(mode, id, false, false).isSubmodule()) {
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
    var bytes = new String(stored.bytes(), ISO_8859_1);
    var crlf = bytes.startsWith("\r\n", bytes.indexOf('\n') - 1);
    var hasNul = bytes.indexOf(0) >= 0;
    return mode.equals(ABSENT)
        ? Optional.empty()
        : Optional.of(new Version(mode, id, crlf, hasNul));
  }
}
