package dev.gauntlet.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.Call;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.settings.Route.Vendor;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Vendor.class)
class StreamingTest extends AgainstFakeModel {
  StreamingTest(Vendor vendor) {
    super(vendor);
  }

  @Test
  void waitersAreReleasedOnTheCallingThreadBeforeTheAnswerEnds() throws Exception {
    var released = new CompletableFuture<Thread>();
    reply(THREE.onceBegun(released::join));

    assertThree(
        new Model(route.build())
            .ask(prompt, COUNT, () -> released.complete(Thread.currentThread())));
    assertThat(released).isCompletedWithValue(Thread.currentThread());
  }

  @Test
  void aRouteCanForbidStreaming() throws Exception {
    route.stream = false;
    reply(THREE);

    assertThree(ask(true));
    assertThat(server.calls()).extracting(Call::streamed).containsExactly(false);
  }

  @Test
  void aServerThatRefusesToStreamIsAskedUnstreamed() throws Exception {
    reply(Reply.status(400, "Unknown field stream_options"), THREE);

    assertThree(ask(true));
    assertThat(server.calls()).extracting(Call::streamed).containsExactly(true, false);
  }

  @Test
  void aServerThatSendsNoEventStreamIsAskedUnstreamed() throws Exception {
    reply(THREE.withHeader("Content-Type", "text/plain"), THREE);

    assertThree(ask(true));
    assertThat(server.calls()).extracting(Call::streamed).containsExactly(true, false);
  }

  @Test
  void aWholeAnswerInPlaceOfAStreamIsNotPaidForTwice() throws Exception {
    reply(
        Reply.status(
            200,
            switch (route.vendor) {
              case ANTHROPIC ->
                  """
                  {"content": [{"type": "text", "text": "{\\"count\\":3}"}]}\
                  """;
              case OPENAI ->
                  """
                  {"choices": [{"message": {"content": "{\\"count\\":3}"}}]}\
                  """;
            }));

    var answer = ask(true);

    assertThree(answer);
    assertThat(answer.tokens()).isEqualTo(new Tokens(prompt.estimatedTokens(), 0, 4));
    assertThat(server.calls()).hasSize(1);
  }

  @Test
  void anErrorEventIsRetriedAndReleasesNobody() throws Exception {
    var events =
        """
        event: ping
        data: {"type": "ping"}

        event: error
        data: {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}

        data: [DONE]

        """;
    reply(
        Reply.status(200, events).withHeader("Content-Type", "text/event-stream"),
        Reply.status(401, ""));

    assertFailed(ask(true), Failure.REJECTED);
    assertThat(server.calls()).extracting(Call::streamed).containsExactly(true, true);
    assertThat(begun).hasValue(0);
  }
}
