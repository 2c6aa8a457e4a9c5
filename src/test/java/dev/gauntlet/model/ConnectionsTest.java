package dev.gauntlet.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.process.Interrupts;
import dev.gauntlet.settings.Route.Vendor;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A server may close a connection after any answer, and need not say so. */
class ConnectionsTest extends AgainstFakeModel {
  private static final String ANSWER =
      """
      {"choices": [{"finish_reason": "stop", "message": {"role": "assistant", "content": "{\\"count\\": 3}"}}]}\
      """;

  ConnectionsTest() {
    super(Vendor.OPENAI);
  }

  @ParameterizedTest
  @ValueSource(strings = {"HTTP/1.0", "HTTP/1.1"})
  void noCallIsSentOnAConnectionThatTheServerHasClosed(String protocol) throws Exception {
    // More than a call has attempts, and all open at once.
    var calls = 5;
    var allOpen = new CountDownLatch(calls);
    try (var threads = Executors.newVirtualThreadPerTaskExecutor();
        var listener = new ServerSocket(0, calls, InetAddress.ofLiteral("127.0.0.1"))) {
      route.url = URI.create("http://127.0.0.1:" + listener.getLocalPort() + "/v1");
      Callable<Void> serveOne = () -> answerAndHangUp(listener, protocol, allOpen);
      var served = Stream.generate(() -> threads.submit(serveOne)).limit(calls).toList();
      Callable<Answer<Count>> call = () -> ask(false);
      Interrupts.inParallel(calls, Collections.nCopies(calls, call))
          .forEach(AgainstFakeModel::assertThree);
      served.forEach(Interrupts::await);

      var _ = threads.submit(serveOne);

      assertThree(ask(false));
    }
  }

  private static Void answerAndHangUp(
      ServerSocket listener, String protocol, CountDownLatch allOpen) throws Exception {
    try (var socket = listener.accept()) {
      var request = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
      var length =
          request
              .lines()
              .takeWhile(line -> !line.isEmpty())
              .filter(line -> line.startsWith("Content-Length: "))
              .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
              .sum();
      assertThat(request.skip(length)).isEqualTo(length);
      allOpen.countDown();
      allOpen.await();
      socket
          .getOutputStream()
          .write(
              "%s 200 OK\r\nContent-Length: %d\r\n\r\n%s"
                  .formatted(protocol, ANSWER.length(), ANSWER)
                  .getBytes(ISO_8859_1));
    }
    return null;
  }
}
