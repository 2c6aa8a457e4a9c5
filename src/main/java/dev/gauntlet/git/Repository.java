package dev.gauntlet.git;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gauntlet.process.Folder;
import dev.gauntlet.settings.Limits;
import dev.gauntlet.settings.SettingsEdit;
import dev.gauntlet.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** A repository's objects, read-only. Nothing here reads a working tree or follows a link. */
public final class Repository implements AutoCloseable {
  private static final Pattern OUTSIDE_TREE =
      Pattern.compile("^\\.?(/|$)|(^|/)\\.\\.(/|$)|[\n\0]|\r$");

  private static final int MOST_CACHED_CHARACTERS = 8_000_000;

  private final Cache<String, Optional<Text>> texts =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(MOST_CACHED_CHARACTERS)
          .weigher((String name, Optional<Text> text) ->
              name.length() + text.map(Text::length).orElse(0))
          .build();

  private record Compared(String base, String head, Limits limits) {}

  /** The passes of an audit, and its evidence, all ask for the same. */
  private final Cache<Compared, List<ChangedFile>> lastDiff =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(1).build();

  private final Git git;
  private final ObjectReader objects;
  private final Diff diff;
  private final Runnable whenClosed;

  Repository(Git git, Runnable whenClosed) {
    this.git = git;
    this.objects = new ObjectReader(git);
    this.diff = new Diff(git, objects, (id, bytes) -> text(id, () -> bytes));
    this.whenClosed = whenClosed;
  }

  /** The id of the commit that {@code revision} names. */
  public Optional<String> commit(String revision) {
    return git.find("rev-parse", "--quiet", "--verify", "--end-of-options", revision + "^{commit}");
  }

  public boolean isShallow() {
    return git.run("rev-parse", "--is-shallow-repository").equals("true");
  }

  public String mergeBase(String commit, String other) {
    return git.find("merge-base", commit, other)
        .orElseThrow(() ->
            new GitException(
                isShallow()
                    ? "this clone is too shallow to hold the point where the change left its base."
                        + " Run git fetch --unshallow, or check out with fetch-depth: 0"
                    : "the change and its base share no history. Choose a base that the change was"
                        + " branched from"));
  }

  /** The messages of the newest commits that {@code head} adds to {@code base}, oldest first. */
  public String messages(String base, String head) {
    return git.run(
            "rev-list",
            "--no-commit-header",
            "--format=%B",
            "--no-merges",
            "--max-count=20",
            "--reverse",
            base + ".." + head,
            "--")
        .strip();
  }

  /** Takes ids, not names. Throws {@link TooLargeException} past a limit. */
  public List<ChangedFile> diff(String base, String head, Limits limits) {
    return lastDiff.get(
        new Compared(base, head, limits), _ -> List.copyOf(diff.between(base, head, limits)));
  }

  /** Every path that differs, with both names of a rename. */
  public List<String> paths(String base, String head) {
    return diff.paths(base, head);
  }

  /** The name that {@code file} has in this clone, if it lies in the working tree. */
  public Optional<String> pathOf(Path file) {
    try {
      var root = git.folder().toRealPath();
      return Optional.of(file.toRealPath())
          .filter(real -> real.startsWith(root))
          .map(real -> root.relativize(real).toString());
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  Git git() {
    return git;
  }

  /** The text of one side of a changed file; empty where that side does not exist. */
  public Text text(Optional<ChangedFile.Version> side) {
    return side.map(version ->
            text(
                version.id(),
                () -> diff.stored(version.mode(), version.id(), "a changed file").bytes()))
        .orElse(Text.EMPTY);
  }

  private Text text(String id, Supplier<byte[]> bytes) {
    return texts.get(id, _ -> Optional.of(Text.of(bytes.get()))).orElseThrow();
  }

  /** The text file at {@code path} in a commit or tree. */
  public Optional<Text> text(String tree, String path) {
    return texts.get(tree + ":" + path, _ -> readText(tree, path));
  }

  /** A diff that puts {@code replacement} in place of some of the file's lines in the head. */
  public Optional<String> patch(ChangedFile file, int first, int last, String replacement) {
    return file.after()
        .filter(_ -> file.isRegular())
        .flatMap(version ->
            Patch.of(
                file.path(),
                diff.stored(version.mode(), version.id(), file.path()).bytes(),
                text(file.after()),
                first,
                last,
                replacement));
  }

  /** The path of every file in a commit or tree. */
  public List<String> paths(String tree) {
    return git.entries("ls-tree", "-r", "--full-tree", "--name-only", "-z", tree);
  }

  /** Writes the tree's files as they are stored, unmasked: to be run, never to be shown. */
  public void copy(String tree, Folder into) {
    new TreeWriter(git, objects).write(tree, into);
  }

  public Search search(String tree) {
    return new Search(git, tree);
  }

  private Optional<Text> readText(String tree, String path) {
    return stored(tree, path)
        .filter(stored ->
            stored.type().equals("blob")
                && stored.isWhole()
                && (FileKind.of(path) != FileKind.OTHER || !stored.looksBinary()))
        .map(stored -> Text.of(stored.bytes()));
  }

  /** Whether a commit or tree has a file or folder at {@code path}. */
  public boolean has(String tree, String path) {
    return stored(tree, path).isPresent();
  }

  /** The paths of what lies directly in {@code folder}, which ends with a slash. */
  public List<String> list(String tree, String folder) {
    return git.entries("ls-tree", "-z", "--name-only", "--full-tree", tree, "--", folder);
  }

  /** A branch's tip as a source of settings, which no content may make look absent. */
  public SettingsFile.Branch branch(String name, String tip) {
    return new SettingsFile.Branch(name, path -> stored(tip, path).map(ObjectReader.Stored::bytes));
  }

  public SettingsEdit settingsEdit(String baseName, String baseTip, String mergeBase, String head) {
    return new SettingsEdit(
        branch(baseName, baseTip), branch(mergeBase, mergeBase), branch(head, head));
  }

  private Optional<ObjectReader.Stored> stored(String tree, String path) {
    return isInTree(path) ? objects.read(tree + ":" + path) : Optional.empty();
  }

  static boolean isInTree(String path) {
    return !OUTSIDE_TREE.matcher(path).find();
  }

  @Override
  public void close() {
    objects.close();
    whenClosed.run();
  }
}
