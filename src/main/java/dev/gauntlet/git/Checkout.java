package dev.gauntlet.git;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jgit.util.FileUtils;

/**
 * A user's own clone. Whatever git writes goes to a private index and object folder, which last
 * until the {@link #repository} is closed.
 */
public final class Checkout {
  private final Git git;
  private final Path scratch;
  private final Path userIndex;
  private final Path gitFolder;
  private final boolean hasWorkingTree;
  private final Repository repository;

  private Checkout(Git plain, Path scratch) throws IOException {
    this.scratch = scratch;
    // Ctrl-C closes nothing, and the folder holds a copy of uncommitted work.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(scratch)));
    var facts =
        plain
            .run(
                "rev-parse",
                "--is-inside-work-tree",
                "--path-format=absolute",
                "--git-path",
                "index",
                "--git-path",
                "objects",
                "--show-cdup")
            .lines()
            .toList();
    hasWorkingTree = facts.get(0).equals("true");
    userIndex = Path.of(facts.get(1));
    gitFolder = Path.of(facts.get(2)).resolveSibling("");
    var objects = scratch.resolve("objects");
    Files.writeString(
        Files.createDirectories(objects.resolve("info")).resolve("alternates"),
        facts.get(2) + "\n");
    var root =
        hasWorkingTree && facts.size() > 3 ? plain.folder().resolve(facts.get(3)) : plain.folder();
    git =
        new Git(root, plain.environment())
            .with(
                Map.of(
                    "GIT_OBJECT_DIRECTORY",
                    objects.toString(),
                    "GIT_INDEX_FILE",
                    scratch.resolve("index").toString()));
    repository = new Repository(git, () -> delete(scratch));
  }

  /** The clone that holds {@code folder}. */
  public static Checkout at(Path folder) {
    var plain = Git.in(folder);
    var probe = plain.attempt(4096, List.of("rev-parse", "--git-dir"));
    if (probe.status() != 0) {
      throw probe.errors().contains("not a git repository")
          ? new GitException(
              folder
                  + " is not in a git repository. Go to one. A pull request can be reviewed from"
                  + " anywhere, by its URL")
          : Git.failure(probe);
    }
    return withScratch(_ -> plain);
  }

  /** A new repository with nothing in it, for files that lie in none. */
  public static Checkout empty() {
    return withScratch(scratch -> {
      Git.in(scratch).run("init", "--quiet", "--template=", "empty");
      return Git.in(scratch.resolve("empty"));
    });
  }

  /** The top of the working tree that holds {@code path}, which is a real one. */
  public static Optional<Path> rootOf(Path path) {
    return Stream.iterate(path, Objects::nonNull, Path::getParent)
        .filter(folder -> Files.exists(folder.resolve(".git")))
        .findFirst();
  }

  /** The files under {@code folder} that git tracks or would add; none outside a working tree. */
  public static Set<Path> filesIn(Path folder) {
    return rootOf(folder).stream()
        .flatMap(_ ->
            Git.in(folder)
                .entries("ls-files", "-z", "--cached", "--others", "--exclude-standard")
                .stream())
        .map(folder::resolve)
        .collect(toSet());
  }

  /** What git ignores in the working tree at {@code root}; a whole folder is one entry. */
  public static List<String> ignoredIn(Path root) {
    return Git.in(root)
        .entries("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory");
  }

  private static Checkout withScratch(Function<Path, Git> git) {
    try {
      var scratch = Files.createTempDirectory("gauntlet");
      return new Checkout(git.apply(scratch), scratch);
    } catch (IOException e) {
      throw new GitException("no temporary folder could be made: " + e.getMessage());
    }
  }

  /** Use them after {@link #snapshot}, which starts from the user's index. */
  public PrivateTrees trees() {
    return new PrivateTrees(git);
  }

  public Repository repository() {
    return repository;
  }

  /**
   * The working tree as it stands, untracked files included; {@code head} where that is the same.
   */
  public String snapshot(String head) {
    if (!hasWorkingTree) {
      return head;
    }
    try {
      if (Files.exists(userIndex)) {
        // The user's index spares hashing every file; its time tells git what to trust.
        Files.copy(userIndex, scratch.resolve("index"), StandardCopyOption.COPY_ATTRIBUTES);
      }
    } catch (IOException e) {
      throw new GitException("the index could not be copied: " + e.getMessage());
    }
    git.run(
        "-c",
        "core.splitIndex=false",
        "-c",
        "core.safecrlf=false",
        "-c",
        "lfs.storage=" + scratch.resolve("lfs"),
        "add",
        "--sparse",
        "--all");
    var trees =
        List.of(
            git.run("-c", "core.splitIndex=false", "write-tree"),
            git.run("rev-parse", head + "^{tree}"));
    return trees.get(0).equals(trees.get(1)) ? head : trees.get(0);
  }

  /** The branch that the remote calls its default, or else the usual one that exists. */
  public Optional<String> defaultBranch() {
    var branches = new HashMap<String, String>();
    git.run(
            "for-each-ref",
            "--format=%(refname:lstrip=2) %(symref:lstrip=2)",
            "refs/heads",
            "refs/remotes")
        .lines()
        .map(line -> line.split(" ", -1))
        .forEach(ref -> branches.put(ref[0], ref[1].isEmpty() ? ref[0] : ref[1]));
    var usual =
        Stream.concat(
                git.find("config", "init.defaultBranch").stream(),
                Stream.of("main", "master", "trunk"))
            .flatMap(name -> Stream.of("upstream/" + name, "origin/" + name, name));
    return Stream.concat(Stream.of("upstream/HEAD", "origin/HEAD"), usual)
        .map(branches::get)
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** Whether the branch that is checked out is the default one, here or on a remote. */
  public boolean isOnDefaultBranch() {
    var usual =
        defaultBranch().map(name -> "refs/heads/" + name.replaceFirst("^(upstream|origin)/", ""));
    return usual.isPresent() && usual.equals(refOf("HEAD"));
  }

  /** The .git folder, which all of a clone's working trees share. */
  public Path gitFolder() {
    return gitFolder;
  }

  /** The full name of the branch or tag that {@code revision} names, HEAD's branch included. */
  public Optional<String> refOf(String revision) {
    return git.find(
            "rev-parse",
            "--quiet",
            "--verify",
            "--symbolic-full-name",
            "--end-of-options",
            revision)
        .filter(name -> name.startsWith("refs/"));
  }

  /** The addresses of the remotes that pull requests may go to, the likelier first. */
  public List<String> remoteUrls() {
    return Stream.of("upstream", "origin")
        .flatMap(remote -> git.find("config", "remote." + remote + ".url").stream())
        .toList();
  }

  private static void delete(Path folder) {
    try {
      FileUtils.delete(folder.toFile(), FileUtils.RECURSIVE | FileUtils.SKIP_MISSING);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
