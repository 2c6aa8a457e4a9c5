package dev.gauntlet.fake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** A web site on loopback, which notes what it is asked for. */
public final class FakeSite implements AutoCloseable {
  private final HttpServer server;
  private final Map<String, HttpHandler> paths = new ConcurrentHashMap<>();
  private final List<String> asked = new CopyOnWriteArrayList<>();
  private final Map<String, CompletableFuture<Boolean>> arrivals = new ConcurrentHashMap<>();

  public FakeSite() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            var path = exchange.getRequestURI().getPath();
            asked.add(path);
            arrivalOf(path).complete(true);
            paths.getOrDefault(path, answer(404, "text/html", "Not found")).handle(exchange);
          }
        });
    server.start();
  }

  /** As an entry of {@code previewHosts}. */
  public String host() {
    return "127.0.0.1:" + server.getAddress().getPort();
  }

  public URI at(String path) {
    return URI.create("http://" + host() + path);
  }

  public URI page(String path, String html) {
    return page(path, 200, html);
  }

  public URI page(String path, int status, String html) {
    paths.put(path, answer(status, path.endsWith(".js") ? "text/javascript" : "text/html", html));
    return at(path);
  }

  public URI redirect(String path, URI to) {
    paths.put(
        path,
        exchange -> {
          exchange.getResponseHeaders().set("Location", to.toString());
          exchange.sendResponseHeaders(302, -1);
        });
    return at(path);
  }

  public List<String> asked() {
    return List.copyOf(asked);
  }

  /** Waits until {@code path} has been asked for. */
  public void await(String path) {
    assertThat(arrivalOf(path)).as(path).succeedsWithin(Duration.ofSeconds(30));
  }

  private CompletableFuture<Boolean> arrivalOf(String path) {
    return arrivals.computeIfAbsent(path, _ -> new CompletableFuture<>());
  }

  private static HttpHandler answer(int status, String type, String text) {
    return exchange -> {
      exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
      exchange.sendResponseHeaders(status, 0);
      exchange.getResponseBody().write(text.getBytes(UTF_8));
    };
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
