package dev.gauntlet.settings;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** From bytes to YAML nodes, with bounded work: the file may come from anybody's pull request. */
final class YamlText {
  private static final int MOST_CHARACTERS = 200_000;

  private YamlText() {}

  /** YAML's encodings: UTF-8, or UTF-16 with a byte-order mark. */
  static String decode(String file, byte[] bytes) {
    try (var reader = new UnicodeReader(new ByteArrayInputStream(bytes))) {
      return reader.readAllAsString();
    } catch (IOException e) {
      throw new SettingsException(file + " is in neither UTF-8 nor UTF-16. Save it as UTF-8.");
    }
  }

  /** Merge keys are left to the reader: the library never returns from one that merges itself. */
  static @Nullable Node compose(String file, String text) {
    // Text from a web page brings no-break spaces, which YAML takes for letters; editors bring
    // tabs.
    var source = new StringReader(text.replace('\u00a0', ' ').replace("\t", "  "));
    try {
      var root = new Yaml().compose(source);
      if (root != null && isTooLarge(root)) {
        throw new SettingsException(
            "%s holds over %d characters once its aliases are written out. Shorten it."
                .formatted(file, MOST_CHARACTERS));
      }
      return root;
    } catch (MarkedYAMLException e) {
      throw new SettingsException(
          file,
          e.getProblemMark().getLine() + 1,
          "this is not valid YAML: %s. %s".formatted(e.getProblem(), hint(e, text)));
    } catch (YAMLException | NumberFormatException e) {
      throw new SettingsException(
          "%s: this is not valid YAML in UTF-8: %s.".formatted(file, e.getMessage()));
    }
  }

  private static boolean isTooLarge(Node root) {
    var waiting = new ArrayDeque<>(List.of(root));
    var size = 0;
    while (!waiting.isEmpty() && size + waiting.size() <= MOST_CHARACTERS) {
      size++;
      switch (waiting.remove()) {
        case ScalarNode scalar -> size += scalar.getValue().length();
        case SequenceNode sequence -> waiting.addAll(sequence.getValue());
        case MappingNode mapping ->
            mapping
                .getValue()
                .forEach(
                    entry -> waiting.addAll(List.of(entry.getKeyNode(), entry.getValueNode())));
        default -> {}
      }
    }
    return size + waiting.size() > MOST_CHARACTERS;
  }

  private static String hint(MarkedYAMLException error, String text) {
    if (error.toString().contains("alias")) {
      return "A value that starts with * must be put in quotes";
    }
    return text.contains("\t")
        ? "The file has tabs, which may not line up: indent with spaces alone"
        : "Check the indentation, and quote a value that holds a colon or starts with a symbol";
  }
}
