package dev.gauntlet.github;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.gauntlet.settings.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The App as app-manifest.yml describes it. */
public final class Manifest {
  private final ObjectNode fields;

  public Manifest() {
    try {
      fields = new YAMLMapper().readValue(Resources.read("app-manifest.yml"), ObjectNode.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The level, {@code read} or {@code write}, by subject. */
  public Map<String, String> permissions() {
    return levels(fields.path("default_permissions"));
  }

  public List<String> events() {
    return fields.path("default_events").valueStream().map(JsonNode::asText).toList();
  }

  /**
   * What a browser posts to GitHub for an App at {@code server}.
   *
   * @param redirect where GitHub sends the browser once the App exists
   */
  public String json(String name, URI server, String redirect, String signInCallback) {
    var filled =
        fields
            .deepCopy()
            .put("name", name)
            .put("url", server.toString())
            .put("redirect_url", redirect)
            .put("setup_url", server + "/");
    filled.withObjectProperty("hook_attributes").put("url", server + "/webhook");
    filled.putArray("callback_urls").add(signInCallback);
    return filled.toString();
  }

  static Map<String, String> levels(JsonNode permissions) {
    var levels = new TreeMap<String, String>();
    permissions.forEachEntry((subject, level) -> levels.put(subject, level.asText()));
    return levels;
  }
}
