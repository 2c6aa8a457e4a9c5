package dev.gauntlet.acceptance.loop;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.acceptance.contract.WorkItem;
import dev.gauntlet.settings.SettingsException;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A loop's folder: its repository, briefs, logs and patches, and every step so far, for resuming.
 */
public final class Journal implements AutoCloseable {
  static final String PATCHES = "patches";

  private static final ObjectMapper JSON = new ObjectMapper();

  /** The stored format. {@code subject} is a fingerprint of the contract and the starting tree. */
  record State(int version, String subject, String start, Map<String, Item> items) {}

  /** {@code from} is the tree on which the item began. */
  record Item(String from, List<Step> steps) {}

  private final Path folder;
  private final FileChannel lock;
  private final Map<String, Item> items = new LinkedHashMap<>();
  private final String subject;
  private final String start;

  /** Throws {@link SettingsException} where the folder is in use, or holds another loop. */
  Journal(Path folder, String subject, Supplier<String> start) {
    this.folder = folder;
    this.subject = subject;
    try {
      lock =
          FileChannel.open(
              folder.resolve("loop.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      var saved =
          Files.exists(file())
              ? Optional.of(JSON.readValue(file().toFile(), State.class))
              : Optional.<State>empty();
      if (lock.tryLock() == null
          || saved
              .map(state -> !state.subject.equals(subject))
              .orElse(Files.exists(folder.resolve(PATCHES)))) {
        lock.close();
        throw new SettingsException(
            "%s holds other patches, or a loop that is running or had another contract or starting point. Give --out a new folder."
                .formatted(folder));
      }
      saved.ifPresent(state -> items.putAll(state.items));
      this.start = saved.map(State::start).orElseGet(start);
      save();
    } catch (IOException e) {
      throw new SettingsException(
          "The loop's records in %s cannot be read (%s). Give --out a new folder."
              .formatted(folder, e.getClass().getSimpleName()));
    }
  }

  String start() {
    return start;
  }

  synchronized Optional<Item> of(WorkItem work) {
    return Optional.ofNullable(items.get(work.id()));
  }

  synchronized void record(WorkItem work, Item item) throws IOException {
    items.put(work.id(), item);
    save();
  }

  private void save() throws IOException {
    var draft = folder.resolve("loop.json.draft");
    Files.write(
        draft,
        JSON.writeValueAsBytes(new State(1, subject, start, items)),
        StandardOpenOption.CREATE,
        StandardOpenOption.TRUNCATE_EXISTING,
        StandardOpenOption.SYNC,
        StandardOpenOption.WRITE);
    Files.move(draft, file(), StandardCopyOption.ATOMIC_MOVE);
  }

  /** A file of one attempt, such as its brief. */
  Path fileOf(WorkItem work, int attempt, String ending) throws IOException {
    return Files.createDirectories(folder.resolve("attempts"))
        .resolve(URLEncoder.encode(work.id(), UTF_8) + "-" + attempt + ending);
  }

  private Path file() {
    return folder.resolve("loop.json");
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
