package dev.gauntlet.fake.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The git repository behind a {@link FakeRepository}. */
final class BareRepository {
  record Entry(String path, String type, String id, long size) {
    boolean isFolder() {
      return type.equals("tree");
    }
  }

  record Size(int commits, int files, int additions, int deletions) {}

  private static final String SCRATCH_REF = "refs/adopted";

  private final Git git;

  /** Where revisions are looked up: the repository that lends its objects, or else this one. */
  private final Git origin;

  private BareRepository(Path folder, String defaultBranch, Git origin) {
    this.git = Git.isolated(folder);
    this.origin = origin;
    Git.isolated(folder.getRoot())
        .run("init", "--bare", "--template=", "--initial-branch", defaultBranch, folder.toString());
  }

  static BareRepository empty(Path folder, String defaultBranch) {
    return new BareRepository(folder, defaultBranch, Git.isolated(folder));
  }

  /** Reads the lender's objects where they are, so its size does not matter. */
  static BareRepository borrowing(Path lender, Path folder, String defaultBranch) {
    var repository = new BareRepository(folder, defaultBranch, new Git(lender, Map.of()));
    try {
      Files.writeString(
          folder.resolve("objects/info/alternates"), repository.originPath("objects") + "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return repository;
  }

  /**
   * The commit here that stands for the lender's {@code revision}. GitHub is never shallow, and a
   * plain fetch rejects refs from a server that is. So a shallow history is replayed, with the same
   * trees, from commits that really are roots.
   */
  synchronized String adopt(String revision) {
    var commit = origin.run("rev-parse", "--verify", "--end-of-options", revision + "^{commit}");
    var boundary = originPath("shallow");
    if (!Files.exists(Path.of(boundary))) {
      return commit;
    }
    point(SCRATCH_REF, commit);
    var replayed =
        fastImport(
            SCRATCH_REF,
            git.with("GIT_SHALLOW_FILE", boundary)
                .pipe(new byte[0], "fast-export", "--no-data", "--reencode=no", SCRATCH_REF));
    git.run("update-ref", "-d", SCRATCH_REF);
    return replayed;
  }

  private String originPath(String name) {
    return origin.run("rev-parse", "--path-format=absolute", "--git-path", name);
  }

  /** Moves {@code ref} to a new commit, in which a file without content is deleted. */
  synchronized String commit(
      String ref, @Nullable String parent, Map<String, @Nullable String> files) {
    var script =
        new StringBuilder(
            "commit %s\ncommitter Author <author@example.com> %d +0000\n"
                .formatted(ref, Instant.now().getEpochSecond()));
    // The number keeps equal changes that are made in the same second apart.
    script.append(data("Change " + Ids.next()));
    if (parent != null) {
      script.append("from ").append(parent).append('\n');
    }
    files.forEach((path, content) ->
        script.append(
            content == null
                ? "D " + quote(path) + "\n"
                : "M 100644 inline " + quote(path) + "\n" + data(content)));
    return fastImport(ref, script.toString().getBytes(UTF_8));
  }

  /** Writes a pack: writing a loose object would touch the lender's copy, if it has one. */
  private String fastImport(String ref, byte[] script) {
    git.pipe(
        script,
        "-c",
        "fastimport.unpackLimit=0",
        "fast-import",
        "--quiet",
        "--force",
        "--date-format=raw-permissive");
    return git.run("rev-parse", ref);
  }

  private static String data(String text) {
    return "data " + text.getBytes(UTF_8).length + "\n" + text + "\n";
  }

  private static String quote(String path) {
    return '"' + path.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
  }

  void point(String ref, String commit) {
    git.run("update-ref", ref, commit);
  }

  Optional<String> resolve(String revision) {
    return lookUp(revision + "^{commit}", "").map(Entry::id);
  }

  Optional<Entry> entry(String commit, String path) {
    return lookUp(commit + ":" + path, path);
  }

  private Optional<Entry> lookUp(String object, String path) {
    var answer = git.pipe((object + "\n").getBytes(UTF_8), "cat-file", "--batch-check");
    var found =
        Pattern.compile("(\\p{XDigit}{40}) (\\w+) (\\d+)\n").matcher(new String(answer, UTF_8));
    return found.matches()
        ? Optional.of(
            new Entry(path, found.group(2), found.group(1), Long.parseLong(found.group(3))))
        : Optional.empty();
  }

  List<Entry> children(Entry folder) {
    var prefix = folder.path().isEmpty() ? "" : folder.path() + "/";
    return Pattern.compile("\\d+ (\\w+) (\\w+) +(?:(\\d+)|-)\t([^\0]+)\0")
        .matcher(git.run("ls-tree", "-l", "-z", folder.id()))
        .results()
        .map(it ->
            new Entry(
                prefix + it.group(4),
                it.group(1),
                it.group(2),
                it.group(3) == null ? 0 : Long.parseLong(it.group(3))))
        .toList();
  }

  byte[] content(Entry file) {
    return git.pipe(new byte[0], "cat-file", "blob", file.id());
  }

  Size sizeOfChange(String base, String head) {
    var stat = git.with("LC_ALL", "C").run("diff", "--shortstat", base + "..." + head);
    return new Size(
        Integer.parseInt(git.run("rev-list", "--count", base + ".." + head)),
        count(stat, "file"),
        count(stat, "insertion"),
        count(stat, "deletion"));
  }

  private static int count(String stat, String noun) {
    var number = Pattern.compile("(\\d+) " + noun).matcher(stat);
    return number.find() ? Integer.parseInt(number.group(1)) : 0;
  }

  byte[] advertise(String protocol) {
    return uploadPack(protocol, new byte[0], "--advertise-refs");
  }

  byte[] uploadPack(String protocol, byte[] request) {
    return uploadPack(protocol, request, "--no-advertise-refs");
  }

  private byte[] uploadPack(String protocol, byte[] request, String mode) {
    return git.with("GIT_PROTOCOL", protocol)
        .pipe(
            request,
            "-c",
            "uploadpack.allowFilter=true",
            "upload-pack",
            "--stateless-rpc",
            mode,
            ".");
  }
}
