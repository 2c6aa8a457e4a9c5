package dev.gauntlet.app;

import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.TokenFilter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads of a webhook what {@link Events} needs, and skips the rest, which is nearly all of it. */
public final class Payloads {
  private static final ObjectMapper JSON = new ObjectMapper();

  private static final TokenFilter ALL = TokenFilter.INCLUDE_ALL;
  private static final TokenFilter PERSON = only("login", "type");
  private static final TokenFilter PULL_REQUEST = only("number", "state", "pull_request");
  private static final TokenFilter CI = only("id", "head_sha", "name", "external_id", "app");

  private static final TokenFilter NEEDED =
      new Members(
          Map.ofEntries(
              Map.entry("action", ALL),
              Map.entry("sha", ALL),
              Map.entry("comment", ALL),
              Map.entry("requested_action", ALL),
              Map.entry("changes", only("base")),
              Map.entry("installation", only("id")),
              Map.entry("repository", only("id", "full_name")),
              Map.entry("sender", PERSON),
              Map.entry("pull_request", PULL_REQUEST),
              Map.entry("issue", PULL_REQUEST),
              Map.entry("check_run", CI),
              Map.entry("check_suite", CI),
              Map.entry("workflow_run", CI)));

  private Payloads() {}

  /** Throws {@link IllegalArgumentException} for what is not JSON. */
  public static JsonNode read(InputStream json) {
    try (var parser =
        new FilteringParserDelegate(
            JSON.createParser(json), NEEDED, TokenFilter.Inclusion.INCLUDE_ALL_AND_PATH, true)) {
      JsonNode payload = JSON.readTree(parser);
      return Objects.requireNonNullElse(payload, MissingNode.getInstance());
    } catch (IOException e) {
      throw new IllegalArgumentException("The payload is not JSON.", e);
    }
  }

  private static TokenFilter only(String... names) {
    return new Members(
        Stream.of(names).collect(Collectors.toUnmodifiableMap(name -> name, _ -> ALL)));
  }

  private static final class Members extends TokenFilter {
    private final Map<String, TokenFilter> kept;

    Members(Map<String, TokenFilter> kept) {
      this.kept = new HashMap<>(kept); // Quicker to miss than the immutable maps.
    }

    @Override
    public @Nullable TokenFilter includeProperty(String name) {
      return kept.get(name);
    }
  }
}
