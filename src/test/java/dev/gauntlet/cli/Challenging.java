package dev.gauntlet.cli;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.fake.model.Answers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A user who challenges, with a model that can be told what to raise and how to rule. */
abstract class Challenging extends AtTheCommandLine {
  static final String PLAN = "docs/plan.md";
  static final String PROMISE = "Every order is exported by midnight.";

  Invocation challenge(String... arguments) {
    return Invocation.of(folder, variables, words("challenge", arguments));
  }

  JsonNode json(String... arguments) {
    var run = challenge(words("--json", arguments));
    assertThat(run.out()).as(run.err()).isNotEmpty();
    return parse(run.out());
  }

  static JsonNode parse(String json) {
    try {
      return new ObjectMapper().readTree(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The files that the reviewer is given. */
  List<String> read(String... arguments) {
    var before = model.calls().size();
    var run = challenge(arguments);
    assertThat(run.status()).as(run.err()).isZero();
    return model.calls().stream()
        .skip(before)
        .flatMap(call -> Answers.files(call).stream())
        .sorted()
        .toList();
  }

  String lastPrompt() {
    return model.calls().getLast().text();
  }

  /** {@code ruling} gets the candidates' ids by title, and gives the verifier's answer. */
  void script(Function<Map<String, String>, Map<String, ?>> ruling, ObjectNode... findings) {
    model.answer(call -> {
      if (!Answers.isVerification(call)) {
        return Answers.raising(findings).apply(call);
      }
      var ids =
          call.text()
              .lines()
              .filter(line -> line.startsWith("{\"findingId\""))
              .map(Challenging::parse)
              .collect(
                  toMap(
                      candidate -> candidate.path("title").asText(),
                      candidate -> candidate.path("findingId").asText()));
      var answer = new HashMap<String, Object>(Map.of("dropped", List.of(), "order", List.of()));
      answer.putAll(ruling.apply(ids));
      return dev.gauntlet.fake.model.Reply.json(answer);
    });
  }

  static Map<String, String> drop(String id, String reason, String settledBy) {
    return Map.of("findingId", id, "reason", reason, "settledBy", settledBy);
  }

  static List<String> each(JsonNode report, String field) {
    return report.path("findings").findValuesAsText(field);
  }
}
