package dev.gauntlet.model;

import static dev.gauntlet.model.Failure.REJECTED;
import static dev.gauntlet.model.Failure.UNAVAILABLE;
import static java.time.format.DateTimeFormatter.RFC_1123_DATE_TIME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.settings.Route.Vendor;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import okhttp3.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetriesTest extends AgainstFakeModel {
  RetriesTest() {
    super(Vendor.OPENAI);
  }

  @Test
  void theServersAdviceOverridesTheStatus() throws Exception {
    reply(Reply.status(400, "").withHeader("x-should-retry", "true"), THREE);
    assertThree(ask(false));

    reply(Reply.status(503, "").withHeader("x-should-retry", "false"), THREE);
    assertFailed(ask(false), UNAVAILABLE);
  }

  @Test
  void aPauseIsReadInEveryForm() {
    assertThat(Retries.pauseAskedFor(Headers.of("retry-after", "7", "retry-after-ms", "1500.5")))
        .contains(Duration.ofMillis(1500));
    assertThat(Retries.pauseAskedFor(Headers.of("retry-after", "7")))
        .contains(Duration.ofSeconds(7));
    assertThat(Retries.pauseAskedFor(Headers.of("retry-after", "Wed, 21 Oct 2015 07:28:00 GMT")))
        .contains(Duration.ZERO);
    assertThat(Retries.pauseAskedFor(Headers.of("retry-after", "soon"))).isEmpty();
  }

  @Test
  void aLongPauseFailsAtOnce() throws Exception {
    var inAnHour = RFC_1123_DATE_TIME.format(ZonedDateTime.now(ZoneOffset.UTC).plusHours(1));
    for (var pause : List.of("121", inAnHour)) {
      reply(Reply.status(429, "").withHeader("retry-after", pause));

      assertThat(assertFailed(ask(false), UNAVAILABLE)).contains("asked for a wait of");
    }
    assertThat(server.calls()).hasSize(2);
  }

  @Test
  void anErrorUnderStatus200CountsByItsOwnCode() throws Exception {
    reply(Reply.status(200, "{\"error\": {\"code\": 502, \"message\": \"Down\"}}"), THREE);
    assertThree(ask(false));

    reply(Reply.status(200, "{\"choices\": [{\"error\": {\"code\": 402}}]}"), THREE);
    assertFailed(ask(false), REJECTED);
  }

  @Test
  void jsonOfTheWrongShapeIsAskedForAgain() throws Exception {
    reply(Reply.status(200, "{\"choices\": [{\"finish_reason\": \"stop\"}]}"), THREE);

    assertThree(ask(false));
  }

  @Test
  void aClosedPortNamesTheSetting() throws Exception {
    try (var notListening = new Socket()) {
      notListening.bind(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0));
      route.url = URI.create("http://127.0.0.1:" + notListening.getLocalPort() + "/v1");

      assertThat(assertFailed(ask(false), UNAVAILABLE))
          .endsWith("could not be reached (no connection); check GAUNTLET_MODEL_URL");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theTimeoutBoundsAWholeAttempt(boolean streamed) throws Exception {
    route.timeout = Duration.ofMillis(200);
    stall(streamed, () -> {});

    assertThat(assertFailed(ask(streamed), UNAVAILABLE)).contains("did not answer within");
  }

  @Test
  void aTimeoutIsRetriedOnce() {
    var attempts = new AtomicInteger();
    var timeout = new Diagnosis(route.build()).timedOut();

    assertThatThrownBy(() ->
            Retries.of(() -> {
              attempts.incrementAndGet();
              throw timeout;
            }))
        .isSameAs(timeout);
    assertThat(attempts).hasValue(2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anInterruptCancelsTheCall(boolean streamed) throws Exception {
    var arrived = new CountDownLatch(1);
    stall(streamed, arrived::countDown);

    assertInterruptible(streamed, arrived);
  }

  @Test
  void anInterruptCancelsThePauseBeforeARetry() throws Exception {
    var arrived = new CountDownLatch(1);
    server.answer(_ -> {
      arrived.countDown();
      return Reply.status(429, "").withHeader("retry-after", "100");
    });

    assertInterruptible(false, arrived);
  }

  private void assertInterruptible(boolean streamed, CountDownLatch arrived) throws Exception {
    var asking = new FutureTask<>(() -> ask(streamed));
    var thread = Thread.startVirtualThread(asking);
    arrived.await();
    thread.interrupt();
    thread.join();

    assertThat(asking.exceptionNow()).isInstanceOf(InterruptedException.class);
    assertThat(server.calls()).hasSize(1);
  }

  /** The server goes quiet until it is closed: before it answers, or after a stream has begun. */
  private void stall(boolean streamed, Runnable onceQuiet) {
    Runnable quiet =
        () -> {
          onceQuiet.run();
          try {
            new Semaphore(0).acquire();
          } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
          }
        };
    server.answer(_ -> {
      if (!streamed) {
        quiet.run();
      }
      return THREE.onceBegun(quiet);
    });
  }
}
