package dev.gauntlet.browser;

import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Works a page's controls with real mouse and key events, so that what is covered stays covered.
 */
record Hands(Tab tab) {
  private static final Map<String, Integer> KEYS =
      Map.ofEntries(
          Map.entry("Enter", 13),
          Map.entry("Tab", 9),
          Map.entry("Escape", 27),
          Map.entry("Backspace", 8),
          Map.entry("Space", 32),
          Map.entry("ArrowLeft", 37),
          Map.entry("ArrowUp", 38),
          Map.entry("ArrowRight", 39),
          Map.entry("ArrowDown", 40));

  /** A list of options is drawn outside the page, where no event reaches it. */
  private static final String SELECT =
      """
      function (label) {
        const list = this.closest('select');
        const option = [...list.options].find(it => it.label.trim() === label || it.value === label);
        if (!option || option.disabled || list.disabled) return false;
        option.selected = true;
        for (const type of ['input', 'change']) list.dispatchEvent(new Event(type, {bubbles: true}));
        return true;
      }\
      """;

  void hover(int control) {
    mouse("mouseMoved", "none", centreOf(control));
  }

  void click(int control) {
    var centre = centreOf(control);
    mouse("mouseMoved", "none", centre);
    mouse("mousePressed", "left", centre);
    mouse("mouseReleased", "left", centre);
  }

  /** Replaces what the field holds. */
  void type(int control, String text) {
    tab.call("DOM.focus", Map.of("backendNodeId", control));
    tab.call("Input.dispatchKeyEvent", Map.of("type", "keyDown", "commands", List.of("selectAll")));
    press("Backspace");
    text.codePoints()
        .mapToObj(Character::toString)
        .forEach(key -> strike(key, 0, key.replace('\n', '\r')));
  }

  void select(int control, String label) {
    var object =
        tab.call("DOM.resolveNode", Map.of("backendNodeId", control))
            .at("/object/objectId")
            .asText();
    var done =
        tab.call(
            "Runtime.callFunctionOn",
            Map.of(
                "objectId",
                object,
                "functionDeclaration",
                SELECT,
                "arguments",
                List.of(Map.of("value", label))));
    if (!done.at("/result/value").asBoolean()) {
      throw new Misstep("it has no such option to select; if it is no native list, click it");
    }
  }

  void press(String key) {
    var code = KEYS.get(key);
    if (code == null) {
      throw new Misstep("the keys are " + String.join(", ", new TreeSet<>(KEYS.keySet())));
    }
    strike(
        key.equals("Space") ? " " : key,
        code,
        key.matches("Enter|Space") ? Character.toString(code) : "");
  }

  private void strike(String key, int code, String text) {
    tab.call(
        "Input.dispatchKeyEvent",
        Map.of("type", "keyDown", "key", key, "windowsVirtualKeyCode", code, "text", text));
    tab.call(
        "Input.dispatchKeyEvent",
        Map.of("type", "keyUp", "key", key, "windowsVirtualKeyCode", code));
  }

  private record Point(double x, double y) {}

  private Point centreOf(int control) {
    var node = Map.of("backendNodeId", control);
    tab.call("DOM.scrollIntoViewIfNeeded", node);
    var corners = tab.call("DOM.getContentQuads", node).at("/quads/0");
    if (corners.isEmpty()) {
      throw new Misstep("it is not visible");
    }
    return new Point(
        (corners.path(0).asDouble() + corners.path(4).asDouble()) / 2,
        (corners.path(1).asDouble() + corners.path(5).asDouble()) / 2);
  }

  private void mouse(String type, String button, Point at) {
    tab.call(
        "Input.dispatchMouseEvent",
        Map.of("type", type, "x", at.x, "y", at.y, "button", button, "clickCount", 1));
  }
}
