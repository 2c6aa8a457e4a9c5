package dev.gauntlet.git;

import dev.gauntlet.process.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * A repository of Gauntlet's own in which candidates are made. It borrows the objects of the user's
 * and writes nothing there. Whatever a producer does to its clone's .git has no say in what is
 * committed.
 */
public final class Workshop {
  private static final Map<String, String> IDENTITY =
      Map.of(
          "GIT_AUTHOR_NAME",
          "Gauntlet",
          "GIT_AUTHOR_EMAIL",
          "gauntlet@localhost",
          "GIT_COMMITTER_NAME",
          "Gauntlet",
          "GIT_COMMITTER_EMAIL",
          "gauntlet@localhost");

  private final Path folder;
  private final Git git;

  /** Opens the one in {@code folder}, or makes it, with all that {@code source} can read. */
  public Workshop(Path folder, Repository source) {
    this.folder = folder;
    git = Git.in(folder).with(IDENTITY).with(Map.of("GIT_DIR", folder.toString()));
    var places =
        source
            .git()
            .run(
                "rev-parse",
                "--path-format=absolute",
                "--git-path",
                "objects",
                "--git-path",
                "shallow",
                "--show-object-format")
            .lines()
            .toList();
    try {
      Files.createDirectories(folder);
      git.run("init", "--quiet", "--bare", "--template=", "--object-format=" + places.get(2));
      if (source.git().environment().containsKey("GIT_OBJECT_DIRECTORY")) {
        // A snapshot's objects do not outlast the run; they come with their pointer to the rest.
        new Folder(Path.of(places.get(0))).copyTo(new Folder(folder.resolve("objects")));
        borrowShallow(Path.of(places.get(1)), folder);
      } else {
        borrow(Path.of(places.get(0)), Path.of(places.get(1)), folder);
      }
    } catch (IOException e) {
      throw new GitException("the loop's repository could not be made: " + e);
    }
  }

  /** {@code environment} without what would point git at the user's own repository. */
  public static Map<String, String> forClone(Map<String, String> environment) {
    var kept = new HashMap<>(environment);
    kept.keySet()
        .removeIf(name ->
            name.matches("GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)"));
    return kept;
  }

  public Repository open() {
    return new Repository(git, () -> {});
  }

  public String treeOf(String revision) {
    return git.run("rev-parse", revision + "^{tree}");
  }

  /** {@code parent} itself where the tree is the same. */
  public String commit(String tree, String parent, String message) {
    return treeOf(tree).equals(treeOf(parent))
        ? parent
        : git.run("commit-tree", "--no-gpg-sign", "-p", parent, "-m", message, tree + "^{tree}");
  }

  /** Makes {@code clone} a clone with no remote, or resets it; ignored files stay. */
  public void checkOut(String commit, Path clone) {
    try {
      new Folder(Files.createDirectories(clone)).delete(".git");
      var inside = Git.in(clone);
      inside.run(
          "init",
          "--quiet",
          "--template=",
          "--initial-branch=work",
          "--object-format=" + git.run("rev-parse", "--show-object-format"));
      borrow(folder.resolve("objects"), folder.resolve("shallow"), clone.resolve(".git"));
      inside.run("reset", "--quiet", "--hard", commit);
      inside.run("clean", "--quiet", "-ffd");
    } catch (IOException e) {
      throw new GitException("the producer's clone could not be made: " + e);
    }
  }

  /** The tree that {@code clone} now holds, without what git ignores. */
  public String snapshot(Path clone, String parent) {
    return withIndex(
        new Git(clone, git.environment()).with(Map.of("GIT_WORK_TREE", clone.toString())),
        indexed -> {
          indexed.run("read-tree", parent);
          indexed.run("-c", "core.safecrlf=false", "add", "--all");
        });
  }

  /** The tree of {@code tip} with what {@code candidate} did to {@code base}, on other paths. */
  public String merge(String base, String tip, String candidate) {
    return withIndex(
        git, indexed -> indexed.run("read-tree", "-i", "-m", "--aggressive", base, tip, candidate));
  }

  /** Writes the commits after {@code start} as a series for {@code git am}. */
  public void writePatches(String start, String tip, Path target) {
    git.run(
        "format-patch",
        "--quiet",
        "--binary",
        "--no-signature",
        "--no-cover-letter",
        "--src-prefix=a/",
        "--dst-prefix=b/",
        "-o",
        target.toString(),
        start + ".." + tip);
  }

  private String withIndex(Git base, Consumer<Git> fill) {
    var index = folder.resolve("index-" + UUID.randomUUID());
    var indexed = base.with(Map.of("GIT_INDEX_FILE", index.toString()));
    try {
      fill.accept(indexed);
      return indexed.run("write-tree");
    } finally {
      index.toFile().delete();
    }
  }

  private static void borrow(Path objects, Path shallow, Path gitFolder) throws IOException {
    Files.writeString(gitFolder.resolve("objects/info/alternates"), objects + "\n");
    borrowShallow(shallow, gitFolder);
  }

  private static void borrowShallow(Path shallow, Path gitFolder) throws IOException {
    if (Files.exists(shallow)) {
      Files.copy(shallow, gitFolder.resolve("shallow"), StandardCopyOption.REPLACE_EXISTING);
    }
  }
}
