package dev.gauntlet.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.process.Interrupts;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Base64;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;

/** One bare mirror a repository, named by its numeric id. */
public final class Mirrors {
  /** A file lock keeps other processes out, but not other threads. */
  private static final Map<Path, ReentrantLock> TURNS = new ConcurrentHashMap<>();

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

  /** Brings {@code refs}, given by their full names, up to date. */
  public Repository fetch(Remote remote, Collection<String> refs) {
    var mirror = folder.resolve(remote.id() + ".git");
    var git = Git.in(mirror).with(Map.of("GIT_DIR", mirror.toString()));
    var turn = TURNS.computeIfAbsent(mirror, _ -> new ReentrantLock());
    try {
      turn.lockInterruptibly();
    } catch (InterruptedException e) {
      throw Interrupts.cancelled();
    }
    try {
      Files.createDirectories(mirror);
      try (var lockFile =
              FileChannel.open(
                  folder.resolve(remote.id() + ".lock"),
                  StandardOpenOption.CREATE,
                  StandardOpenOption.WRITE);
          var _ = lockFile.lock()) {
        clearStaleLocks(mirror, refs);
        if (!Files.exists(mirror.resolve("objects"))) {
          git.run("init", "--quiet", "--bare", "--template=");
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
        git.with(credentials(remote))
            .run(
                Stream.concat(
                        options,
                        refs.stream().distinct().map(ref -> "+" + ref + ":" + localName(ref)))
                    .toArray(String[]::new));
      }
    } catch (IOException e) {
      throw new GitException("the mirror could not be written: " + e);
    } finally {
      turn.unlock();
    }
    return new Repository(git, () -> {});
  }

  /** The name of a fetched ref. It is flat, so a branch a/b can follow a deleted branch a. */
  public static String localName(String ref) {
    return "refs/fetched/" + UUID.nameUUIDFromBytes(ref.getBytes(UTF_8));
  }

  /** Under the file lock, any lock of git's own was left by a fetch that was killed. */
  private static void clearStaleLocks(Path mirror, Collection<String> refs) throws IOException {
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
