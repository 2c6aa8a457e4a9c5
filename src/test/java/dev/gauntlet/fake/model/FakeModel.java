package dev.gauntlet.fake.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.gauntlet.fake.model.Reply.Kind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** A scripted model server that speaks Anthropic's and OpenAI's APIs, streamed or not. */
public final class FakeModel implements AutoCloseable {
  public static final String KEY = "fake-model-key";

  static final ObjectMapper JSON =
      JsonMapper.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final List<Call> calls = new CopyOnWriteArrayList<>();
  private final HttpServer server;
  private volatile Function<Call, Reply> script = _ -> Reply.status(400, "No answer is scripted");

  /** Starts on a free port. */
  public FakeModel() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 128);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/v1/messages", this::serve);
    server.createContext("/v1/chat/completions", this::serve);
    server.setExecutor(threads);
    server.start();
  }

  public URI url() {
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/v1");
  }

  /** The environment that points Gauntlet here. */
  public Map<String, String> settings() {
    return Map.of(
        "GAUNTLET_MODEL",
        "openai:fake",
        "GAUNTLET_MODEL_URL",
        url().toString(),
        "GAUNTLET_MODEL_KEY",
        KEY);
  }

  /** Calls are served concurrently, so {@code script} may block. Closing interrupts it. */
  public void answer(Function<Call, Reply> script) {
    this.script = script;
  }

  /** Every call so far, in the order of arrival. */
  public List<Call> calls() {
    return List.copyOf(calls);
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      var body = JSON.readTree(exchange.getRequestBody());
      var call = new Call(exchange.getRequestURI().getPath(), exchange.getRequestHeaders(), body);
      calls.add(call);
      var reply = replyTo(call);
      boolean stream = call.streamed() && reply.kind != Kind.RAW;
      var headers = exchange.getResponseHeaders();
      headers.set("Content-Type", stream ? "text/event-stream" : "application/json");

      reply.headers.forEach(headers::set);
      exchange.sendResponseHeaders(reply.status, 0);
      if (stream) {
        var events = new Wire(call, reply).events();
        send(exchange, events.getFirst());
        reply.onceBegun.run();
        send(exchange, String.join("", events.subList(1, events.size())));
      } else {
        var whole = reply.kind == Kind.RAW ? reply.text : new Wire(call, reply).whole();
        send(
            exchange,
            reply.kind == Kind.BROKEN_OFF ? whole.substring(0, whole.length() / 2) : whole);
      }
    }
  }

  /** A script's own failure becomes the cause that the test sees, and is not retried. */
  private Reply replyTo(Call call) {
    try {
      return script.apply(call);
    } catch (RuntimeException | AssertionError e) {
      return Reply.status(
          400, JSON.valueToTree(Map.of("error", "The script threw " + e)).toString());
    }
  }

  private static void send(HttpExchange exchange, String text) throws IOException {
    exchange.getResponseBody().write(text.getBytes(UTF_8));
    exchange.getResponseBody().flush();
  }
}
