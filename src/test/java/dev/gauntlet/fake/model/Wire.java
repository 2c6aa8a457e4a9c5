package dev.gauntlet.fake.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.fake.model.Reply.Kind;
import java.util.ArrayList;
import java.util.List;

/** A reply in the format of the vendor that the call was meant for. */
record Wire(Call call, Reply reply) {
  String whole() {
    if (call.isAnthropic()) {
      var message = anthropicMessage(output()).put("stop_reason", stopReason());
      var content = message.putArray("content");
      content.addObject().put("type", "thinking").put("thinking", "").put("signature", "c2ln");
      content.add(textBlock("text", reply.text));
      return message.toString();
    }
    var message = object().put("role", "assistant").put(textField(), reply.text);
    ObjectNode choice = first().put("finish_reason", stopReason()).set("message", message);
    return completion("chat.completion", choice).set("usage", openAiUsage()).toString();
  }

  List<String> events() {
    return call.isAnthropic() ? anthropicEvents() : openAiEvents();
  }

  private List<String> anthropicEvents() {
    var events = new ArrayList<String>();
    events.add(event("message_start", object().set("message", anthropicMessage(1))));
    events.add(event("content_block_start", first().set("content_block", textBlock("text", ""))));
    for (var half : halves()) {
      events.add(event("content_block_delta", first().set("delta", textBlock("text_delta", half))));
    }
    if (reply.kind != Kind.BROKEN_OFF) {
      var end = object();
      end.putObject("delta").put("stop_reason", stopReason());
      end.putObject("usage").put("output_tokens", output());
      events.add(event("content_block_stop", first()));
      events.add(event("message_delta", end));
      events.add(event("message_stop", object()));
    }
    return events;
  }

  private List<String> openAiEvents() {
    var chunks = new ArrayList<Object>();
    chunks.add(chunk(first().set("delta", object().put("role", "assistant"))));
    for (var half : halves()) {
      chunks.add(chunk(first().set("delta", object().put(textField(), half))));
    }
    if (reply.kind != Kind.BROKEN_OFF) {
      chunks.add(chunk(first().put("finish_reason", stopReason()).set("delta", object())));
      chunks.add(completion("chat.completion.chunk").set("usage", openAiUsage()));
      chunks.add("[DONE]");
    }
    return chunks.stream().map(chunk -> "data: " + chunk + "\n\n").toList();
  }

  /** Most of the input counts as written to the cache, which input_tokens leaves out. */
  private ObjectNode anthropicMessage(long output) {
    long written = input() * 9 / 10;
    var message = object().put("id", "fake").put("type", "message").put("role", "assistant");
    message.put("model", call.model()).putArray("content");
    message
        .putObject("usage")
        .put("input_tokens", input() - written)
        .put("cache_creation_input_tokens", written)
        .put("cache_read_input_tokens", 0)
        .put("output_tokens", output);
    return message;
  }

  private ObjectNode completion(String kind, ObjectNode... choices) {
    var completion = object().put("id", "fake").put("object", kind).put("model", call.model());
    completion.putArray("choices").addAll(List.of(choices));
    return completion;
  }

  private ObjectNode chunk(ObjectNode choice) {
    return completion("chat.completion.chunk", choice);
  }

  private ObjectNode openAiUsage() {
    return object()
        .put("prompt_tokens", input())
        .put("completion_tokens", output())
        .put("total_tokens", input() + output());
  }

  private String textField() {
    return reply.kind == Kind.REFUSAL ? "refusal" : "content";
  }

  private String stopReason() {
    return switch (reply.kind) {
      case REFUSAL -> call.isAnthropic() ? "refusal" : "stop";
      case CUT_OFF -> call.isAnthropic() ? "max_tokens" : "length";
      default -> call.isAnthropic() ? "end_turn" : "stop";
    };
  }

  private List<String> halves() {
    var text = reply.text;
    int middle = text.offsetByCodePoints(0, text.codePointCount(0, text.length()) / 2);
    return List.of(text.substring(0, middle), text.substring(middle));
  }

  private long input() {
    return requireNonNullElse(reply.inputTokens, tokensIn(call.text()));
  }

  private long output() {
    return tokensIn(reply.text);
  }

  private static long tokensIn(String text) {
    return text.getBytes(UTF_8).length / 4 + 1L;
  }

  private static String event(String type, ObjectNode data) {
    return "event: " + type + "\ndata: " + data.put("type", type) + "\n\n";
  }

  private static ObjectNode textBlock(String type, String text) {
    return object().put("type", type).put("text", text);
  }

  private static ObjectNode first() {
    return object().put("index", 0);
  }

  private static ObjectNode object() {
    return FakeModel.JSON.createObjectNode();
  }
}
