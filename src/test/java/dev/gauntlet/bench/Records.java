package dev.gauntlet.bench;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Supplier;

/** The saved steps of one case, so that a run resumes where the last one stopped. */
record Records(Path folder) {
  static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  <T> T once(String name, Class<T> type, Supplier<T> step) {
    var file = folder.resolve(name);
    try {
      if (Files.exists(file)) {
        return JSON.readValue(file.toFile(), type);
      }
      var value = step.get();
      var draft = Files.createDirectories(folder).resolve(name + ".draft");
      JSON.writerWithDefaultPrettyPrinter().writeValue(draft.toFile(), value);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      return value;
    } catch (IOException e) {
      throw new CaseFailed(file + " cannot be read or written: " + e.getMessage());
    }
  }
}
