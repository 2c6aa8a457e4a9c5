package dev.gauntlet.git;

import dev.gauntlet.process.Folder;
import dev.gauntlet.process.Interrupts;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The folder of one mirror, and who may touch it. Writers take turns, and nobody prunes it while it
 * has users. File locks keep other processes in line, but not other threads.
 */
final class Mirror {
  private static final Map<Path, Mirror> ALL = new ConcurrentHashMap<>();

  private final Path folder;
  private final ReentrantLock turn = new ReentrantLock();
  private @Nullable FileChannel useLock;
  private int users;
  private final AtomicInteger generation = new AtomicInteger();

  private Mirror(Path folder) {
    this.folder = folder;
  }

  static Mirror at(Path folder) {
    return ALL.computeIfAbsent(folder, Mirror::new);
  }

  Path folder() {
    return folder;
  }

  Git git() {
    return Git.in(folder).with(Map.of("GIT_DIR", folder.toString()));
  }

  interface Work {
    void run() throws IOException;
  }

  void inTurn(Work work) {
    try {
      turn.lockInterruptibly();
    } catch (InterruptedException e) {
      throw Interrupts.cancelled();
    }
    try (var file = lockFile("write");
        var _ = file.lock()) {
      work.run();
    } catch (IOException e) {
      throw unwritable(e);
    } finally {
      turn.unlock();
    }
  }

  /** Keeps it from being pruned until the returned step is run. */
  synchronized Runnable use() {
    try {
      if (users == 0) {
        useLock = lockFile("use");
        useLock.lock(0, Long.MAX_VALUE, true);
      }
    } catch (IOException e) {
      throw unwritable(e);
    }
    users++;
    var released = new AtomicBoolean();
    return () -> {
      if (!released.getAndSet(true)) {
        release();
      }
    };
  }

  private synchronized void release() {
    if (--users == 0) {
      try {
        Objects.requireNonNull(useLock).close();
      } catch (IOException e) {
        throw unwritable(e);
      }
    }
  }

  synchronized boolean deleteUnlessInUse() {
    if (users > 0) {
      return false;
    }
    try (var file = lockFile("use");
        var lock = file.tryLock()) {
      if (lock != null) {
        new Folder(folder).delete();
      }
      return lock != null;
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** It rises each time that the mirror is discarded for damage. */
  int generation() {
    return generation.get();
  }

  /** Reads every object, so it is for after a failure. The caller has the turn. */
  boolean discardIfDamaged() {
    var damaged =
        git()
                .attempt(1 << 20, List.of("fsck", "--no-dangling", "--no-progress", "--no-reflogs"))
                .status()
            != 0;
    if (damaged) {
      new Folder(folder).delete();
      generation.incrementAndGet();
    }
    return damaged;
  }

  /** Lock files are empty, and stay: to delete one would let two processes hold it. */
  private FileChannel lockFile(String purpose) throws IOException {
    var locks = Files.createDirectories(folder.resolveSibling("locks"));
    return FileChannel.open(
        locks.resolve(folder.getFileName() + "." + purpose),
        StandardOpenOption.CREATE,
        StandardOpenOption.READ,
        StandardOpenOption.WRITE);
  }

  private static RuntimeException unwritable(IOException e) {
    return Thread.currentThread().isInterrupted()
        ? Interrupts.cancelled()
        : new GitException("the mirror could not be written: " + e);
  }
}
