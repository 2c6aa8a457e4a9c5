package dev.gauntlet.model;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.http.client.HttpClient;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.HttpRequest;
import dev.langchain4j.http.client.SuccessfulHttpResponse;
import dev.langchain4j.http.client.sse.ServerSentEvent;
import dev.langchain4j.http.client.sse.ServerSentEventListener;
import dev.langchain4j.http.client.sse.ServerSentEventParser;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/**
 * langchain4j's HTTP client for one attempt. It reads each response before langchain4j does, which
 * would overlook an error after the status 200, a stream that ends early and a streamed refusal.
 */
final class Exchange implements HttpClient {
  private static final String END_OF_STREAM = "[DONE]";

  private final Transport transport;
  private final Diagnosis diagnosis;
  private final Runnable whenBegun;
  private Ending ending = Ending.UNSTATED;
  private @Nullable String sentInPlaceOfStream;

  Exchange(Transport transport, Runnable whenBegun) {
    this.transport = transport;
    this.diagnosis = transport.diagnosis();
    this.whenBegun = whenBegun;
  }

  Ending ending() {
    return ending;
  }

  HttpClientBuilder asBuilder() {
    return new Ready(this);
  }

  @Override
  public SuccessfulHttpResponse execute(HttpRequest request) {
    var body =
        sentInPlaceOfStream != null
            ? sentInPlaceOfStream
            : transport.post(request, response -> response.body().string());
    var document = Json.orMissing(body);
    inspect(document);
    if (!isAnswer(document)) {
      throw body.strip().startsWith("<") ? diagnosis.webPage() : diagnosis.noAnswer();
    }
    return SuccessfulHttpResponse.builder().statusCode(200).body(body).build();
  }

  /** Blocks until the stream has ended, and passes its events on only if it is whole. */
  @Override
  public void execute(
      HttpRequest request, ServerSentEventParser parser, ServerSentEventListener listener) {
    var events = transport.post(request, response -> eventsOf(response, parser));
    for (var event : events) {
      inspect(Json.orMissing(event.data()));
    }
    if (ending == Ending.UNSTATED && !events.getLast().data().equals(END_OF_STREAM)) {
      throw diagnosis.brokenOff();
    }
    events.forEach(listener::onEvent);
    listener.onClose();
  }

  private List<ServerSentEvent> eventsOf(Response response, ServerSentEventParser parser)
      throws IOException {
    if (!String.valueOf(response.header("Content-Type")).startsWith("text/event-stream")) {
      // A whole answer has been paid for, so the unstreamed request is served from it.
      var body = response.body().string();
      sentInPlaceOfStream = isAnswer(Json.orMissing(body)) ? body : null;
      throw diagnosis.noStream();
    }
    var stream = new Events();
    parser.parse(response.body().byteStream(), stream);
    if (stream.broken != null) {
      throw stream.broken;
    }
    if (stream.all.isEmpty()) {
      throw diagnosis.noStream();
    }
    return stream.all;
  }

  private void inspect(JsonNode document) {
    for (var holder : List.of(document, document.at("/choices/0"))) {
      if (holder.hasNonNull("error")) {
        throw diagnosis.ofLateError(holder);
      }
    }
    ending = ending.after(document);
    if (ending == Ending.ABORTED) {
      throw diagnosis.brokenOff();
    }
  }

  private static boolean isAnswer(JsonNode document) {
    return document.path("choices").has(0) || document.path("content").isArray();
  }

  private final class Events implements ServerSentEventListener {
    private final List<ServerSentEvent> all = new ArrayList<>();
    private @Nullable IOException broken;
    private boolean begun;

    @Override
    public void onEvent(ServerSentEvent event) {
      all.add(event);
      if (!begun && isPartOfAnswer(Json.orMissing(event.data()))) {
        begun = true;
        whenBegun.run();
      }
    }

    @Override
    public void onError(Throwable error) {
      broken = new IOException(error);
    }

    /** Pings and Azure's filter results can come before the prompt is in the cache. */
    private static boolean isPartOfAnswer(JsonNode event) {
      return event.path("choices").has(0) || event.path("type").asText().equals("message_start");
    }
  }

  /** Ignores langchain4j's timeouts: the route's own bounds the attempt as a whole. */
  private record Ready(HttpClient client) implements HttpClientBuilder {
    @Override
    public Duration connectTimeout() {
      return Duration.ZERO;
    }

    @Override
    public HttpClientBuilder connectTimeout(Duration ignored) {
      return this;
    }

    @Override
    public Duration readTimeout() {
      return Duration.ZERO;
    }

    @Override
    public HttpClientBuilder readTimeout(Duration ignored) {
      return this;
    }

    @Override
    public HttpClient build() {
      return client;
    }
  }
}
