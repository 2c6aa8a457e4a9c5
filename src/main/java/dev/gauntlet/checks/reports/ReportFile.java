package dev.gauntlet.checks.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file that a tool wrote. Its content tells its format, and nothing in it is trusted. */
public final class ReportFile {
  static final int MOST_BYTES = 50_000_000;

  /** Bytes do not bound a tree of JSON: two of them can make a node of a hundred. */
  private static final int MOST_TOKENS = 5_000_000;

  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxTokenCount(MOST_TOKENS).build())
              .build());

  private final String name;
  private final String text;
  private @Nullable JsonNode json;

  public ReportFile(String name, String text) {
    this.name = name;
    this.text = (text.startsWith("\uFEFF") ? text.substring(1) : text).stripLeading();
  }

  /** Throws {@link ReportException} for a file that is missing, unreadable or too large. */
  public static ReportFile read(String name, Path file) {
    try (var in = Files.newInputStream(file)) {
      return of(name, in.readNBytes(MOST_BYTES + 1));
    } catch (NoSuchFileException e) {
      throw new ReportException(name, "does not exist.");
    } catch (IOException e) {
      throw new ReportException(name, "could not be read: " + e.getMessage());
    }
  }

  static ReportFile of(String name, byte[] bytes) {
    if (bytes.length > MOST_BYTES) {
      throw new ReportException(
          name, "is over %d MB. Split it by module.".formatted(MOST_BYTES / 1_000_000));
    }
    return new ReportFile(name, new String(bytes, UTF_8));
  }

  public String name() {
    return name;
  }

  public Stream<String> lines() {
    return text.lines().map(String::strip);
  }

  public boolean startsWith(String start) {
    return text.startsWith(start);
  }

  /** The missing node where the file is no JSON object. */
  public JsonNode json() {
    if (json == null) {
      try {
        json = startsWith("{") ? JSON.readTree(text) : MissingNode.getInstance();
      } catch (JsonProcessingException e) {
        throw new ReportException(
            name, "is not valid JSON, or too large: " + e.getOriginalMessage());
      }
    }
    return json;
  }

  /** The root element, if the file is XML and the root has one of these names. */
  public Optional<Xml> xml(String... roots) {
    return startsWith("<")
        ? Optional.of(new Xml(name, text)).filter(root -> List.of(roots).contains(root.name()))
        : Optional.empty();
  }
}
