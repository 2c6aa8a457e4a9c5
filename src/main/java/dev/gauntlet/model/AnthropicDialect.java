package dev.gauntlet.model;

import static dev.gauntlet.model.Dialect.count;

import dev.gauntlet.settings.Route;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.anthropic.AnthropicStreamingChatModel;
import dev.langchain4j.model.anthropic.AnthropicTokenUsage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.output.TokenUsage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Anthropic's Messages API. */
record AnthropicDialect(Route route) implements Dialect {
  /**
   * langchain4j can mark only a message's last block for caching, so the tail is a message of its
   * own. The API joins the two into one turn, and rejects blank blocks.
   */
  @Override
  public List<ChatMessage> messages(Prompt prompt) {
    var messages = new ArrayList<ChatMessage>();
    if (!prompt.system().isBlank()) {
      messages.add(SystemMessage.from(prompt.system()));
    }
    if (!prompt.shared().isBlank()) {
      messages.add(
          UserMessage.builder()
              .addContent(TextContent.from(prompt.shared()))
              .attributes(Map.of("cache_control", "ephemeral"))
              .build());
    }
    if (!prompt.tail().isBlank()) {
      messages.add(UserMessage.from(prompt.tail()));
    }
    return messages;
  }

  @Override
  public ChatModel unstreamed(AnswerFormat<?> format, HttpClientBuilder http) {
    return AnthropicChatModel.builder()
        .httpClientBuilder(http)
        .baseUrl(route.url().toString())
        .apiKey(key())
        .modelName(route.model())
        .maxTokens(route.outputTokens())
        .cacheSystemMessages(true)
        .customParameters(parameters(format))
        .maxRetries(0)
        .build();
  }

  @Override
  public StreamingChatModel streamed(AnswerFormat<?> format, HttpClientBuilder http) {
    return AnthropicStreamingChatModel.builder()
        .httpClientBuilder(http)
        .baseUrl(route.url().toString())
        .apiKey(key())
        .modelName(route.model())
        .maxTokens(route.outputTokens())
        .cacheSystemMessages(true)
        .customParameters(parameters(format))
        .build();
  }

  @Override
  public Tokens tokens(@Nullable TokenUsage reported) {
    if (!(reported instanceof AnthropicTokenUsage usage)) {
      return Tokens.NONE;
    }
    long cached = count(usage.cacheReadInputTokens());
    long input = count(usage.inputTokenCount()) + count(usage.cacheCreationInputTokens()) + cached;
    return new Tokens(input, cached, count(usage.outputTokenCount()));
  }

  /** langchain4j insists on a key, which a gateway may not need. */
  private String key() {
    return Objects.requireNonNullElse(route.key(), "none");
  }

  /** With langchain4j's own response format beside an effort, output_config would go twice. */
  private Map<String, Object> parameters(AnswerFormat<?> format) {
    var output = new LinkedHashMap<String, Object>();
    output.put("format", Map.of("type", "json_schema", "schema", format.strictSchema()));
    if (route.effort() != null) {
      output.put("effort", route.effort());
    }
    return Map.of("output_config", output);
  }
}
