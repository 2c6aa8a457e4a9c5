package dev.gauntlet.settings;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** A value in a YAML file, read strictly: every error names the file, the line and the cause. */
public final class YamlValue {
  private final String file;
  private final String name;
  private final @Nullable Node node;

  private YamlValue(String file, String name, @Nullable Node node) {
    this.file = file;
    this.name = name;
    this.node = node;
    // YAML reads an unquoted !pattern as a tag on an empty value, which would vanish unnoticed.
    if (node != null && !node.getTag().startsWith(Tag.PREFIX)) {
      throw error("a value that starts with ! must be put in quotes");
    }
  }

  /** Of a file as people save it. */
  public static YamlValue read(String file, byte[] bytes) {
    return parse(file, YamlText.decode(file, bytes));
  }

  public static YamlValue parse(String file, String text) {
    return new YamlValue(file, "the file", YamlText.compose(file, text));
  }

  /** The entries of a mapping that may hold only the {@code allowed} keys. */
  public Fields fields(Collection<String> allowed) {
    return new Fields(this, entries(Optional.of(allowed)));
  }

  public Fields fields(String... allowed) {
    return fields(List.of(allowed));
  }

  /** The entries of a mapping whose keys the user chooses. */
  public Map<String, YamlValue> entries() {
    return entries(Optional.empty());
  }

  private Map<String, YamlValue> entries(Optional<Collection<String>> allowed) {
    var entries = new LinkedHashMap<String, YamlValue>();
    if (isEmpty()) {
      return entries;
    }
    if (!(node instanceof MappingNode mapping)) {
      throw error(
          name + " must hold lines of the form \"key: value\", with a space after the colon");
    }
    var merged = new ArrayList<YamlValue>();
    for (var entry : mapping.getValue()) {
      var key = new YamlValue(file, "a key", entry.getKeyNode());
      var word = key.text();
      if (entry.getKeyNode().getTag().equals(Tag.MERGE)) {
        merged.add(new YamlValue(file, "\"<<\"", entry.getValueNode()));
        continue;
      }
      if (allowed.isPresent() && !allowed.get().contains(word)) {
        throw key.error(
            "there is no setting called \"%s\". %s".formatted(word, choices(word, allowed.get())));
      }
      if (entries.put(word, new YamlValue(file, '"' + word + '"', entry.getValueNode())) != null) {
        throw key.error('"' + word + "\" is set twice; keep one");
      }
    }
    merged.stream()
        .flatMap(value -> value.items().stream())
        .forEach(other -> other.entries(allowed).forEach(entries::putIfAbsent));
    return entries;
  }

  /** The items of a list; a lone value is a list of one. */
  public List<YamlValue> items() {
    var items =
        node instanceof SequenceNode sequence
            ? sequence.getValue().stream()
                .map(item -> new YamlValue(file, "each item of " + name, item))
            : Stream.of(this);
    return items.filter(item -> !item.isEmpty()).toList();
  }

  /** The text of a pattern or a name. YAML joins bare lines, which would make one of several. */
  String unfolded() {
    if (node instanceof ScalarNode scalar
        && scalar.isPlain()
        && scalar.getEndMark().getLine() > scalar.getStartMark().getLine()) {
      throw error("this item runs over several lines. Start each with \"- \", all in one column");
    }
    return text();
  }

  boolean isMapping() {
    return node instanceof MappingNode;
  }

  /** Whether this is {@code []}, which unlike a missing value says "none" on purpose. */
  boolean isEmptyList() {
    return node instanceof SequenceNode sequence && sequence.getValue().isEmpty();
  }

  public List<String> texts() {
    return items().stream().map(YamlValue::text).toList();
  }

  public String text() {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue().strip();
    }
    throw error(
        name + " must be a single value; put it in quotes if it holds a colon or a bracket");
  }

  public boolean flag() {
    return switch (text().toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw error("%s must be true or false, not \"%s\"".formatted(name, text()));
    };
  }

  public int number(int least, int most) {
    var digits = text().replace("_", "");
    if (!digits.matches("\\d{1,10}")
        || Long.parseLong(digits) < least
        || Long.parseLong(digits) > most) {
      throw error(
          "%s must be a whole number from %d to %d, not \"%s\""
              .formatted(name, least, most, text()));
    }
    return Integer.parseInt(digits);
  }

  double decimal() {
    if (!text().matches("\\d{1,9}(\\.\\d*)?|\\.\\d+")) {
      throw error(
          "%s must be a number such as 3 or 0.25, with no currency sign, not \"%s\""
              .formatted(name, text()));
    }
    return Double.parseDouble(text());
  }

  public <E extends Enum<E>> E choice(Class<E> type) {
    var byWord = new LinkedHashMap<String, E>();
    for (var constant : type.getEnumConstants()) {
      byWord.put(constant.name().toLowerCase(Locale.ROOT), constant);
    }
    return choice(byWord);
  }

  /** The option that this value names, in any letter case. */
  public <T> T choice(Map<String, T> options) {
    return options.entrySet().stream()
        .filter(option -> option.getKey().equalsIgnoreCase(text()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElseThrow(() ->
            error(
                "%s cannot be \"%s\". %s"
                    .formatted(name, text(), choices(text(), options.keySet()))));
  }

  public SettingsException error(String cause) {
    var line = node == null ? 1 : node.getStartMark().getLine() + 1;
    return new SettingsException(file, line, cause);
  }

  private boolean isEmpty() {
    return node == null || node.getTag().equals(Tag.NULL);
  }

  private static String choices(String given, Collection<String> valid) {
    var distance = LevenshteinDistance.getDefaultInstance();
    var typed = given.toLowerCase(Locale.ROOT);
    return valid.stream()
        .min(comparingInt(word -> distance.apply(typed, word.toLowerCase(Locale.ROOT))))
        .map(nearest ->
            "Did you mean \"%s\"? Valid here: %s".formatted(nearest, String.join(", ", valid)))
        .orElse("Nothing that it could name is defined");
  }

  /** A checked mapping. A key with no value counts as absent. */
  public record Fields(YamlValue parent, Map<String, YamlValue> values) {
    public Optional<YamlValue> get(String key) {
      return written(key).filter(value -> !value.isEmpty());
    }

    /** Also where the key has no value: for those whose default would then be a surprise. */
    Optional<YamlValue> written(String key) {
      return Optional.ofNullable(values.get(key));
    }

    public YamlValue require(String key) {
      return get(key)
          .orElseThrow(() -> parent.error("%s needs \"%s\"".formatted(parent.name, key)));
    }

    public boolean flag(String key, boolean otherwise) {
      return get(key).map(YamlValue::flag).orElse(otherwise);
    }

    public int number(String key, int least, int most, int otherwise) {
      return get(key).map(value -> value.number(least, most)).orElse(otherwise);
    }

    /** Of a number of megabytes. */
    long bytes(String key, int least, int most, int otherwise) {
      return number(key, least, most, otherwise) * 1_000_000L;
    }

    /** The mapping under {@code key}; an empty one where the key is absent. */
    public YamlValue section(String key) {
      return get(key).orElseGet(() -> new YamlValue(parent.file, key, null));
    }
  }
}
