package dev.gauntlet.review.detect;

import dev.gauntlet.git.Text;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** A part of a workflow's YAML, read leniently: whatever is absent or misshapen is empty. */
record WorkflowNode(@Nullable Node node) {
  static final WorkflowNode ABSENT = new WorkflowNode(null);

  /** A mask's bracket would open a list, and only a line feed ends a line for git. */
  private static final Pattern MISREAD =
      Pattern.compile("\\[(?=masked )|[\\r\\x{85}\\x{2028}\\x{2029}]");

  /** Each alias has its target read again. The library limits only those of collections. */
  private static final int MOST_ALIASES = 50;

  /** Text, and the line of the file on which it starts. */
  record Line(int number, String text) {}

  static WorkflowNode parse(Text text) {
    var yaml = MISREAD.matcher(text.whole()).replaceAll("_");
    try {
      var events =
          StreamSupport.stream(new Yaml().parse(new StringReader(yaml)).spliterator(), false);
      return events.filter(AliasEvent.class::isInstance).count() > MOST_ALIASES
          ? ABSENT
          : new WorkflowNode(new Yaml().compose(new StringReader(yaml)));
    } catch (YAMLException _) {
      return ABSENT;
    }
  }

  WorkflowNode get(String key) {
    return entries().getOrDefault(key, ABSENT);
  }

  Map<String, WorkflowNode> entries() {
    var entries = new LinkedHashMap<String, WorkflowNode>();
    if (node instanceof MappingNode mapping) {
      mapping
          .getValue()
          .forEach(entry ->
              entries.put(
                  new WorkflowNode(entry.getKeyNode()).text(),
                  new WorkflowNode(entry.getValueNode())));
    }
    return entries;
  }

  /** A list's items, a mapping's keys, or a single value: the three ways to write {@code on}. */
  List<WorkflowNode> items() {
    return switch (node) {
      case null -> List.of();
      case SequenceNode list -> list.getValue().stream().map(WorkflowNode::new).toList();
      case MappingNode mapping ->
          mapping.getValue().stream().map(entry -> new WorkflowNode(entry.getKeyNode())).toList();
      default -> List.of(this);
    };
  }

  boolean isPresent() {
    return node != null;
  }

  String text() {
    return node instanceof ScalarNode scalar ? scalar.getValue() : "";
  }

  /** Only a {@code |} block keeps its lines; any other value counts as one. */
  List<Line> lines() {
    if (!(node instanceof ScalarNode scalar)) {
      return List.of();
    }
    int start = scalar.getStartMark().getLine() + 1;
    if (scalar.getScalarStyle() != ScalarStyle.LITERAL) {
      return List.of(new Line(start, text()));
    }
    var lines = text().lines().toList();
    return IntStream.range(0, lines.size())
        .mapToObj(i -> new Line(start + 1 + i, lines.get(i)))
        .toList();
  }
}
