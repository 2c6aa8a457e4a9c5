package dev.gauntlet.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.checks.sandbox.Running;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.result.Wording;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/**
 * Chromium's DevTools protocol over a pipe: JSON messages, each ended by a NUL. Events reach their
 * listener on the calling thread, while it waits.
 */
final class DevTools implements AutoCloseable {
  /** The session of the browser as a whole. */
  static final String BROWSER = "";

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final int MOST_MESSAGE_BYTES = 64_000_000;

  private final Running chromium;
  private final BlockingQueue<JsonNode> messages = new ArrayBlockingQueue<>(16);
  private final Map<String, BiConsumer<String, JsonNode>> listeners = new HashMap<>();
  private final Thread reader;
  private int lastId;

  DevTools(Running chromium) {
    this.chromium = chromium;
    reader = Thread.ofPlatform().daemon().name("devtools").start(this::read);
  }

  void listen(String session, BiConsumer<String, JsonNode> listener) {
    listeners.put(session, listener);
  }

  /** Throws {@link Misstep} if Chromium refuses. */
  JsonNode call(String session, String method, Map<String, ?> parameters) {
    var id = send(session, method, parameters);
    var deadline = System.nanoTime() + PATIENCE.toNanos();
    while (System.nanoTime() - deadline < 0) {
      var message = next(Duration.ofSeconds(1));
      if (message.path("id").asInt() == id) {
        if (message.has("error")) {
          throw new Misstep(message.at("/error/message").asText());
        }
        return message.path("result");
      }
    }
    throw new BrowserException("The page did not answer for %d s.".formatted(PATIENCE.toSeconds()));
  }

  /** Does not wait for the answer, so a listener may use it. */
  int send(String session, String method, Map<String, ?> parameters) {
    var message =
        JSON.createObjectNode()
            .put("id", ++lastId)
            .put("method", method)
            .putPOJO("params", parameters);
    if (!session.equals(BROWSER)) {
      message.put("sessionId", session);
    }
    try {
      chromium.input().write(JSON.writeValueAsBytes(message));
      chromium.input().write(0);
      chromium.input().flush();
    } catch (IOException _) {
      throw ended();
    }
    return lastId;
  }

  /** Lets the page run, and hands on its events. */
  void pause(Duration time) {
    var deadline = System.nanoTime() + time.toNanos();
    for (long left; (left = deadline - System.nanoTime()) > 0; ) {
      next(Duration.ofNanos(left));
    }
  }

  private JsonNode next(Duration limit) {
    try {
      var open = reader.isAlive();
      var message = messages.poll(open ? limit.toNanos() : 0, TimeUnit.NANOSECONDS);
      if (message == null) {
        if (!open) {
          throw ended();
        }
        return JSON.missingNode();
      }
      var listener = listeners.get(message.path("sessionId").asText());
      if (listener != null && message.has("method")) {
        listener.accept(message.path("method").asText(), message.path("params"));
      }
      return message;
    } catch (InterruptedException _) {
      throw Interrupts.cancelled();
    }
  }

  private void read() {
    var message = new ByteArrayOutputStream();
    try (var in = new BufferedInputStream(chromium.output())) {
      for (int next; (next = in.read()) >= 0 && message.size() < MOST_MESSAGE_BYTES; ) {
        if (next == 0) {
          messages.put(JSON.readTree(message.toByteArray()));
          message.reset();
        } else {
          message.write(next);
        }
      }
    } catch (IOException | InterruptedException _) {
      // The caller learns of it from the end of this thread.
    }
  }

  private BrowserException ended() {
    var run = chromium.stop();
    var lastWords = run.output().strip().lines().reduce("", (_, line) -> line);
    return new BrowserException(
        Wording.sentence(
            "The browser ended early. "
                + Wording.clip(run.note().isEmpty() ? lastWords : run.note(), 300)));
  }

  @Override
  public void close() {
    chromium.close();
    reader.interrupt();
  }
}
