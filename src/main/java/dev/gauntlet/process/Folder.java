package dev.gauntlet.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/**
 * A folder whose content is untrusted. No link in it is followed, provided that nothing runs in it
 * during the call. A path that climbs out of it is an {@link IllegalArgumentException}.
 */
public record Folder(Path root) {
  private static final Duration LIMIT = Duration.ofMinutes(15);

  /** Whether it is a regular file that can be read, and behind no link. */
  public boolean hasFile(String path) {
    var file = resolve(path);
    return isReachable(file) && Files.isRegularFile(file, NOFOLLOW_LINKS) && Files.isReadable(file);
  }

  /** The first bytes, where it {@link #hasFile has the file}. */
  public Optional<byte[]> read(String path, int mostBytes) {
    if (!hasFile(path)) {
      return Optional.empty();
    }
    try (var in = Files.newInputStream(resolve(path), NOFOLLOW_LINKS)) {
      return Optional.of(in.readNBytes(mostBytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Replaces whatever is at {@code path} or in the way of it. */
  public void write(String path, String text) {
    try {
      Files.write(vacate(path), text.getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Where {@code path} is, with nothing there and only real folders above it. */
  public Path vacate(String path) throws IOException {
    var file = resolve(path);
    var above = root;
    for (var name : root.relativize(file)) {
      if (!Files.isDirectory(above, NOFOLLOW_LINKS)) {
        Files.deleteIfExists(above);
        Files.createDirectory(above);
      }
      above = above.resolve(name);
    }
    remove(file);
    return file;
  }

  public void delete(String path) {
    var file = resolve(path);
    if (isReachable(file)) {
      remove(file);
    }
  }

  /** Copies the content into an existing folder, links as links. */
  public void copyTo(Folder other) {
    run("cp", "-a", root + "/.", other.root.toString());
  }

  /** Also during an interrupt, which is how a review is cancelled. */
  public void delete() {
    try {
      CompletableFuture.runAsync(() -> remove(root), Thread::startVirtualThread).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof UncheckedIOException cause ? cause : e;
    }
  }

  private Path resolve(String path) {
    var file = root.resolve(path).normalize();
    if (!file.startsWith(root) || file.equals(root)) {
      throw new IllegalArgumentException(path + " is not a path inside the project");
    }
    return file;
  }

  private boolean isReachable(Path file) {
    return Stream.iterate(file.getParent(), above -> !root.equals(above), Path::getParent)
        .allMatch(above -> Files.isDirectory(above, NOFOLLOW_LINKS));
  }

  /** Build tools leave read-only folders, and trees deeper than a path can name. */
  private static void remove(Path path) {
    if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
      run("sh", "-c", "trap '' INT; chmod -R u+rwX \"$0\"; rm -rf \"$0\"", path.toString());
      return;
    }
    try {
      Files.deleteIfExists(path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void run(String... words) {
    try {
      var output =
          new Command(List.of(words), Path.of("/"), Map.of("PATH", System.getenv("PATH")))
              .run(LIMIT, 1_000);
      if (output.status() != 0) {
        throw new IOException(output.errors().lines().findFirst().orElse(words[0] + " failed"));
      }
    } catch (IOException | TimeoutException e) {
      throw new UncheckedIOException(e.getMessage(), new IOException(e));
    }
  }
}
