package dev.gauntlet.fake.model;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** What a scripted model says as a reviewer and as the verifier. */
public final class Answers {
  private static final Pattern FILE =
      Pattern.compile("(?m)^=== CHANGED FILE (\"(?:[^\"\\\\]|\\\\.)*\")");
  private static final Pattern CANDIDATE = Pattern.compile("\"findingId\":\"([^\"]+)\"");

  private Answers() {}

  /** As a reviewer, raises {@code findings} and covers every file; as the verifier, keeps all. */
  public static Function<Call, Reply> raising(ObjectNode... findings) {
    return raising(ids -> Reply.json(Map.of("dropped", List.of(), "order", ids)), findings);
  }

  /** The same, with a {@code verifier} that is given the ids of the candidates. */
  public static Function<Call, Reply> raising(
      Function<List<String>, Reply> verifier, ObjectNode... findings) {
    return call ->
        isVerification(call)
            ? verifier.apply(candidates(call))
            : Reply.json(reading(files(call), findings));
  }

  public static Reply dropping(Map<?, ?>... drops) {
    return Reply.json(Map.of("dropped", List.of(drops), "order", List.of()));
  }

  /** As the verifier, drops the last of {@code ids}; {@code duplicateOf} may be empty. */
  public static Reply droppingTheLast(List<String> ids, String reason, String duplicateOf) {
    var drop = Map.of("findingId", ids.getLast(), "reason", reason, "duplicateOf", duplicateOf);
    return Reply.json(Map.of("order", ids, "dropped", List.of(drop)));
  }

  public static ObjectNode reading(List<String> cleanPaths, ObjectNode... findings) {
    var answer = JsonNodeFactory.instance.objectNode();
    answer.putArray("findings").addAll(List.of(findings));
    var coverage = answer.putArray("coverage");
    cleanPaths.forEach(path -> coverage.addObject().put("path", path).put("outcome", "clean"));
    return answer;
  }

  public static ObjectNode finding(String severity, String title, String path, String quote) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("reasoning", "Traced by hand.")
        .put("path", path)
        .put("quote", quote)
        .put("title", title)
        .put("body", "It fails on an empty list.")
        .put("recommendation", "Handle the empty list.")
        .put("severity", severity)
        .put("confidence", 0.9)
        .put("trigger", "constructed")
        .put("surface", "in");
  }

  public static boolean isVerification(Call call) {
    return call.text().contains("\n=== CANDIDATES");
  }

  /** The changed files that a call shows. */
  public static List<String> files(Call call) {
    return FILE.matcher(call.text())
        .results()
        .map(match -> unquoted(match.group(1)))
        .distinct()
        .toList();
  }

  /** The ids that the verifier is shown. */
  public static List<String> candidates(Call call) {
    return CANDIDATE.matcher(call.text()).results().map(match -> match.group(1)).toList();
  }

  private static String unquoted(String json) {
    try {
      return new ObjectMapper().readValue(json, String.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
