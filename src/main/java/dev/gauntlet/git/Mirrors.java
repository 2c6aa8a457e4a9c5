package dev.gauntlet.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.process.Shelf;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One bare mirror a repository, named by its numeric id. */
public final class Mirrors {
  private static final Pattern NAME = Pattern.compile("(\\d{1,18})\\.git");

  /** Failures of the other side, which are no reason to read a whole mirror for damage. */
  private static final Pattern REMOTE_FAILURE =
      Pattern.compile(
          "unable to access|RPC failed|find remote ref|Authentication failed|could not read"
              + " Username|repository '.*' not found|did not finish");

  private final Path folder;

  public Mirrors(Path data) {
    this.folder = data.resolve("mirrors");
  }

  /** Where to fetch from. The token is passed through the environment and never stored. */
  public record Remote(long id, URI url, Optional<String> token) {
    @Override
    public String toString() {
      return url.toString();
    }
  }

  /**
   * A mirror in use.
   *
   * @param repository keeps the mirror from being pruned until it is closed
   * @param wasDamaged checks the mirror, and discards it if it is damaged
   */
  public record Fetched(Repository repository, BooleanSupplier wasDamaged) {}

  /** Brings {@code refs}, given by their full names, up to date. A damaged mirror is made anew. */
  public Fetched fetch(Remote remote, Collection<String> refs) {
    var mirror = mirror(remote.id());
    var release = mirror.use();
    try {
      mirror.inTurn(() -> {
        try {
          update(mirror, remote, refs);
        } catch (GitException e) {
          if (REMOTE_FAILURE.matcher(String.valueOf(e.getMessage())).find()
              || !mirror.discardIfDamaged()) {
            throw e;
          }
          update(mirror, remote, refs);
        }
      });
      var generation = mirror.generation();
      return new Fetched(
          new Repository(mirror.git(), release), () -> wasDamaged(mirror, generation));
    } catch (RuntimeException e) {
      release.run();
      throw e;
    }
  }

  /** Another user may have found the damage first. */
  private static boolean wasDamaged(Mirror mirror, int generation) {
    mirror.inTurn(() -> {
      if (mirror.generation() == generation) {
        mirror.discardIfDamaged();
      }
    });
    return mirror.generation() != generation;
  }

  private static void update(Mirror mirror, Remote remote, Collection<String> refs)
      throws IOException {
    var path = Files.createDirectories(mirror.folder());
    Files.setLastModifiedTime(path, FileTime.from(Instant.now()));
    clearLeftovers(path, refs);
    if (!Files.exists(path.resolve("objects"))) {
      mirror.git().run("init", "--quiet", "--bare", "--template=");
    }
    var options =
        Stream.of(
            "-c",
            "credential.helper=",
            "-c",
            "http.lowSpeedLimit=1000",
            "-c",
            "http.lowSpeedTime=120",
            "fetch",
            "--quiet",
            "--no-tags",
            "--no-write-fetch-head",
            "--no-recurse-submodules",
            remote.url().toString());
    mirror
        .git()
        .with(credentials(remote))
        .run(
            Stream.concat(
                    options, refs.stream().distinct().map(ref -> "+" + ref + ":" + localName(ref)))
                .toArray(String[]::new));
  }

  public List<Long> ids() {
    return Shelf.entries(folder.toFile())
        .map(entry -> NAME.matcher(entry.getName()))
        .filter(Matcher::matches)
        .map(name -> Long.valueOf(name.group(1)))
        .toList();
  }

  public boolean deleteUnlessInUse(long id) {
    return mirror(id).deleteUnlessInUse();
  }

  /** Deletes those last fetched before {@code since}, then the oldest until the rest fit. */
  public void prune(Instant since, long mostBytes) {
    Shelf.prune(
        ids().stream().map(id -> mirror(id).folder().toFile()),
        since,
        mostBytes,
        file -> Mirror.at(file.toPath()).deleteUnlessInUse());
  }

  private Mirror mirror(long id) {
    return Mirror.at(folder.resolve(id + ".git"));
  }

  /** The name of a fetched ref. It is flat, so a branch a/b can follow a deleted branch a. */
  public static String localName(String ref) {
    return "refs/fetched/" + UUID.nameUUIDFromBytes(ref.getBytes(UTF_8));
  }

  /** Under the file lock, git's own locks and partial packs were left by a killed fetch. */
  private static void clearLeftovers(Path mirror, Collection<String> refs) throws IOException {
    for (var pack : Shelf.entries(mirror.resolve("objects/pack").toFile()).toList()) {
      if (pack.getName().startsWith("tmp_")) {
        Files.deleteIfExists(pack.toPath());
      }
    }
    for (var name :
        Stream.concat(
                Stream.of("HEAD", "config", "packed-refs"), refs.stream().map(Mirrors::localName))
            .toList()) {
      Files.deleteIfExists(mirror.resolve(name + ".lock"));
    }
  }

  private static Map<String, String> credentials(Remote remote) {
    return remote
        .token()
        .map(token ->
            Map.of(
                "GIT_CONFIG_COUNT", "1",
                "GIT_CONFIG_KEY_0", "http." + remote.url().resolve("/") + ".extraheader",
                "GIT_CONFIG_VALUE_0",
                    "Authorization: basic "
                        + Base64.getEncoder()
                            .encodeToString(("x-access-token:" + token).getBytes(UTF_8))))
        .orElse(Map.of());
  }
}
