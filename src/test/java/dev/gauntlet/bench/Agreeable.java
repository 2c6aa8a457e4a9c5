package dev.gauntlet.bench;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Call;
import dev.gauntlet.fake.model.Reply;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A model that finds nothing wrong, whichever verb or peer asks. */
final class Agreeable {
  private static final String PEER_IS_DONE =
      """
      {"id": "a", "object": "chat.completion", "choices": [{"index": 0, "finish_reason": "tool_calls", "message": {"role": "assistant",
      "tool_calls": [{"id": "a", "type": "function", "function": {"name": "task_done", "arguments": "{\\"state\\": \\"DONE\\"}"}}]}}]}\
      """;

  private static final Map<String, String> BY_SCHEMA =
      Map.of(
          "test",
          "{\"word\": \"ready\"}",
          "fit",
          """
          {"reason": "It changes a status", "testFile": "test/0.xml", "missingValues": []}
          """,
          "harness",
          """
          {"sourcePaths": ["src"], "acceptance": {"run": "cp -r test reports", "output": "reports", "pattern": "test/**"}}
          """,
          "criteria",
          """
          {"atRisk": 1, "behaviours": [{"text": "Order 9 answers 404", "address": "status(id)", "witness": 1}],
          "invariants": [{"text": "Order 1 answers 200", "test": 1}], "retiredFiles": [], "retiredTests": [], "procedures": []}
          """);

  private Agreeable() {}

  static Reply reply(Call call) {
    if (call.body().has("tools")) {
      return Reply.status(200, PEER_IS_DONE);
    }
    if (call.schemaName().equals("critique")) {
      return Reply.json(
          Map.of(
              "criteria",
              List.of(Map.of("id", "R2", "status", "pass", "evidence", Answers.files(call)))));
    }
    return Optional.ofNullable(BY_SCHEMA.get(call.schemaName()))
        .map(Reply::text)
        .orElseGet(() -> Answers.raising().apply(call));
  }
}
