package dev.gauntlet.model;

import dev.gauntlet.settings.Route;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.output.TokenUsage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that differs between the vendors' requests and their ways of counting. */
sealed interface Dialect permits AnthropicDialect, OpenAiDialect {
  static Dialect of(Route route) {
    return switch (route.vendor()) {
      case ANTHROPIC -> new AnthropicDialect(route);
      case OPENAI -> new OpenAiDialect(route);
    };
  }

  List<ChatMessage> messages(Prompt prompt);

  ChatModel unstreamed(AnswerFormat<?> format, HttpClientBuilder http);

  StreamingChatModel streamed(AnswerFormat<?> format, HttpClientBuilder http);

  /** Zero for whatever the server did not report. */
  Tokens tokens(@Nullable TokenUsage usage);

  static long count(@Nullable Integer reported) {
    return reported == null ? 0 : Math.max(0, reported);
  }
}
