package dev.gauntlet.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A page's accessibility tree as indented text, with a number for each control. */
final class Outline {
  private static final int MOST_DEPTH = 200;
  private static final Set<String> CONTROLS =
      Set.of(
          "button",
          "link",
          "textbox",
          "searchbox",
          "combobox",
          "listbox",
          "checkbox",
          "radio",
          "switch",
          "slider",
          "spinbutton",
          "tab",
          "menuitem",
          "menuitemcheckbox",
          "menuitemradio",
          "treeitem",
          "option",
          "DisclosureTriangle");
  private static final Set<String> WRAPPERS =
      Set.of(
          "generic",
          "none",
          "paragraph",
          "LabelText",
          "MenuListPopup",
          "rowgroup",
          "strong",
          "emphasis");
  private static final Set<String> NOISE = Set.of("InlineTextBox", "LineBreak", "ListMarker");
  private static final Set<String> STATES =
      Set.of(
          "checked", "disabled", "expanded", "invalid", "pressed", "required", "selected", "url");

  private final StringBuilder text = new StringBuilder();
  private final Map<Integer, String> labels = new HashMap<>();

  /** Adds one frame, from the nodes of {@code Accessibility.getFullAXTree}. */
  void add(JsonNode nodes) {
    var byId = new HashMap<String, JsonNode>();
    nodes.forEach(node -> byId.put(node.path("nodeId").asText(), node));
    add(nodes.path(0), byId, "", "", 0);
  }

  private void add(
      JsonNode node, Map<String, JsonNode> unseen, String indent, String above, int depth) {
    var role = node.at("/role/value").asText();
    if (NOISE.contains(role) || depth > MOST_DEPTH) {
      return;
    }
    var name = Journal.line(node.at("/name/value").asText(), 2_000);
    var value = Journal.line(node.at("/value/value").asText(), 500);
    var isText = role.equals("StaticText");
    var isShown =
        !node.path("ignored").asBoolean()
            && (isText ? !above.contains(name) : !name.isEmpty() || !WRAPPERS.contains(role));
    if (isShown) {
      var label =
          (isText ? "text" : role.replace("RootWebArea", "document"))
              + (name.isEmpty() ? "" : " " + new TextNode(name));
      text.append(indent);
      // Scripts make buttons of plain text and of images too.
      if ((CONTROLS.contains(role) || isText || role.equals("image") || isFocusable(node))
          && depth > 0
          && node.has("backendDOMNodeId")) {
        var number = node.path("backendDOMNodeId").asInt();
        labels.put(number, Wording.clip(label, 100));
        text.append('[').append(number).append("] ");
      }
      text.append(label)
          .append(value.isEmpty() ? "" : " value=" + new TextNode(value))
          .append(statesOf(node))
          .append('\n');
    }
    for (var id : node.path("childIds")) {
      var child = unseen.remove(id.asText());
      if (child != null) {
        add(
            child,
            unseen,
            isShown ? indent + " " : indent,
            isShown ? (depth == 0 ? "" : name + value) : above,
            depth + 1);
      }
    }
  }

  private static boolean isFocusable(JsonNode node) {
    return node.path("properties")
        .valueStream()
        .anyMatch(property -> property.path("name").asText().equals("focusable"));
  }

  private static String statesOf(JsonNode node) {
    var states = new StringBuilder();
    for (var property : node.path("properties")) {
      var name = property.path("name").asText();
      var value = property.at("/value/value").asText();
      if (STATES.contains(name) && !value.equals("false")) {
        states
            .append(' ')
            .append(name)
            .append(value.equals("true") ? "" : "=" + Journal.line(value, 150));
      }
    }
    return states.toString();
  }

  String text() {
    return Secrets.mask(text.toString());
  }

  /** Throws {@link Misstep} for a number that was not shown. */
  String label(int control) {
    return Optional.ofNullable(labels.get(control))
        .orElseThrow(() -> new Misstep("the page has no control " + control));
  }
}
