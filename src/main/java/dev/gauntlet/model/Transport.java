package dev.gauntlet.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.gauntlet.settings.Route;
import dev.langchain4j.http.client.HttpRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import okhttp3.Call;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import okio.BufferedSink;

/** Posts one request on the calling thread. Whatever goes wrong is thrown as a {@link Fault}. */
record Transport(Route route, Diagnosis diagnosis) {
  /** HTTP/1.1, because an interrupt closes the socket, which HTTP/2 shares between calls. */
  private static final OkHttpClient CLIENT =
      new OkHttpClient.Builder()
          .protocols(List.of(Protocol.HTTP_1_1))
          .followRedirects(false)
          .readTimeout(Duration.ZERO)
          .writeTimeout(Duration.ZERO)
          .build();

  interface Reader<T> {
    T read(Response successful) throws IOException;
  }

  <T> T post(HttpRequest request, Reader<T> reader) {
    var call = CLIENT.newCall(toOkHttp(request));
    call.timeout().timeout(route.timeout().toMillis(), MILLISECONDS);
    try (var response = execute(call)) {
      if (!response.isSuccessful()) {
        throw diagnosis.ofResponse(response.code(), response.headers(), response.body().string());
      }
      return reader.read(response);
    } catch (IOException e) {
      throw call.isCanceled() ? diagnosis.timedOut() : diagnosis.ofNetwork(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw diagnosis.brokenOff();
    }
  }

  /** OkHttp throws InterruptedException while it connects, without declaring it. */
  private static Response execute(Call call) throws IOException, InterruptedException {
    return call.execute();
  }

  private Request toOkHttp(HttpRequest request) {
    var url = HttpUrl.parse(request.url());
    if (url == null) {
      throw diagnosis.unusableUrl();
    }
    var builder = new Request.Builder().url(url).post(new OneShotJson(request.body()));
    try {
      request.headers().forEach((name, values) -> builder.header(name, String.join(",", values)));
    } catch (IllegalArgumentException e) {
      throw diagnosis.unsendableKey();
    }
    // A server may close an idle connection unannounced, and a request that is lost on one cannot
    // be told from one that was paid for. A handshake is little beside a model's answer.
    return builder.header("Connection", "close").build();
  }

  /** Keeps OkHttp from sending a request again by itself, on top of {@link Retries}. */
  private static final class OneShotJson extends RequestBody {
    private final byte[] json;

    OneShotJson(String json) {
      this.json = json.getBytes(UTF_8);
    }

    @Override
    public MediaType contentType() {
      return MediaType.get("application/json");
    }

    @Override
    public long contentLength() {
      return json.length;
    }

    @Override
    public void writeTo(BufferedSink sink) throws IOException {
      sink.write(json);
    }

    @Override
    public boolean isOneShot() {
      return true;
    }
  }
}
