package dev.gauntlet.model;

import static dev.gauntlet.model.Dialect.count;

import dev.gauntlet.settings.Route;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.openai.OpenAiStreamingChatModel;
import dev.langchain4j.model.openai.OpenAiTokenUsage;
import dev.langchain4j.model.output.TokenUsage;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chat Completions, at OpenAI or any compatible server. */
record OpenAiDialect(Route route) implements Dialect {
  private static final Pattern OWN_HOST =
      Pattern.compile(
          "(?i)(.+\\.)?api\\.openai\\.com"
              + "|.+\\.(openai|cognitiveservices|services\\.ai)\\.azure\\.(com|us|cn)");

  /** OpenAI's reasoning models reject the older name, and Ollama knows only that one. */
  static String outputLimitAt(String host) {
    return OWN_HOST.matcher(host).matches() ? "max_completion_tokens" : "max_tokens";
  }

  /** One message a role, each a plain string: many local servers take nothing else. */
  @Override
  public List<ChatMessage> messages(Prompt prompt) {
    var user = UserMessage.from(prompt.shared() + "\n\n" + prompt.tail());
    return prompt.system().isBlank()
        ? List.of(user)
        : List.of(SystemMessage.from(prompt.system()), user);
  }

  @Override
  public ChatModel unstreamed(AnswerFormat<?> format, HttpClientBuilder http) {
    return OpenAiChatModel.builder()
        .httpClientBuilder(http)
        .baseUrl(route.url().toString())
        .apiKey(route.key())
        .modelName(route.model())
        .reasoningEffort(route.effort())
        .customParameters(parameters(format))
        .maxRetries(0)
        .build();
  }

  @Override
  public StreamingChatModel streamed(AnswerFormat<?> format, HttpClientBuilder http) {
    return OpenAiStreamingChatModel.builder()
        .httpClientBuilder(http)
        .baseUrl(route.url().toString())
        .apiKey(route.key())
        .modelName(route.model())
        .reasoningEffort(route.effort())
        .customParameters(parameters(format))
        .build();
  }

  @Override
  public Tokens tokens(@Nullable TokenUsage reported) {
    if (!(reported instanceof OpenAiTokenUsage usage)) {
      return Tokens.NONE;
    }
    var details = usage.inputTokensDetails();
    long input = count(usage.inputTokenCount());
    long cached = details == null ? 0 : count(details.cachedTokens());
    return new Tokens(input, Math.min(cached, input), count(usage.outputTokenCount()));
  }

  /** Sorted, because the order of {@code Map.of} differs between runs and caches match bytes. */
  private Map<String, Object> parameters(AnswerFormat<?> format) {
    var schema =
        new TreeMap<>(
            Map.of("name", format.name(), "strict", true, "schema", format.strictSchema()));
    var responseFormat = new TreeMap<>(Map.of("type", "json_schema", "json_schema", schema));
    return Map.of(
        "response_format",
        responseFormat,
        outputLimitAt(Causes.hostOf(route)),
        route.outputTokens());
  }
}
