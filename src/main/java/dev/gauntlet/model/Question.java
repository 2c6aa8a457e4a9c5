package dev.gauntlet.model;

import dev.gauntlet.model.Fault.Remedy;
import dev.gauntlet.settings.Route;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.chat.response.StreamingChatResponseHandler;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One prompt on its way through langchain4j, over as many attempts as it takes. */
final class Question {
  private final Dialect dialect;
  private final Diagnosis diagnosis;
  private final Transport transport;
  private final List<ChatMessage> messages;
  private final AnswerFormat<?> format;
  private @Nullable Runnable whenBegun;
  private boolean stream;

  Question(Route route, Prompt prompt, AnswerFormat<?> format, @Nullable Runnable whenBegun) {
    this.dialect = Dialect.of(route);
    this.diagnosis = new Diagnosis(route);
    this.transport = new Transport(route, diagnosis);
    this.messages = dialect.messages(prompt);
    this.format = format;
    this.whenBegun = whenBegun;
    this.stream = whenBegun != null && route.stream();
  }

  /** Throws a {@link Fault} if no answer comes. */
  Completion attempt() {
    var exchange = new Exchange(transport, this::begin);
    try {
      var response = stream ? streamedIfPossible(exchange) : unstreamed(exchange);
      var text = Objects.requireNonNullElse(response.aiMessage().text(), "");
      return new Completion(text, exchange.ending(), dialect.tokens(response.tokenUsage()));
    } catch (Fault fault) {
      throw fault;
    } catch (RuntimeException e) {
      // langchain4j throws on a refusal, and anything at all on JSON of the wrong shape.
      return switch (exchange.ending()) {
        case UNSTATED, FINISHED -> throw diagnosis.noAnswer();
        default -> new Completion("", exchange.ending(), Tokens.NONE);
      };
    }
  }

  private ChatResponse streamedIfPossible(Exchange exchange) {
    try {
      var outcome = new Outcome();
      dialect.streamed(format, exchange.asBuilder()).chat(messages, outcome);
      if (outcome.failed || outcome.response == null) {
        throw diagnosis.brokenOff();
      }
      return outcome.response;
    } catch (Fault fault) {
      if (fault.remedy() != Remedy.ASK_UNSTREAMED) {
        throw fault;
      }
      stream = false;
      return unstreamed(exchange);
    }
  }

  private ChatResponse unstreamed(Exchange exchange) {
    return dialect.unstreamed(format, exchange.asBuilder()).chat(messages);
  }

  private void begin() {
    var once = whenBegun;
    whenBegun = null;
    if (once != null) {
      once.run();
    }
  }

  private static final class Outcome implements StreamingChatResponseHandler {
    private @Nullable ChatResponse response;
    private boolean failed;

    @Override
    public void onCompleteResponse(ChatResponse complete) {
      response = complete;
    }

    @Override
    public void onError(Throwable error) {
      failed = true;
    }
  }
}
