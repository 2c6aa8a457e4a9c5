package dev.gauntlet.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.settings.Route.Vendor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnthropicDialectTest extends AgainstFakeModel {
  AnthropicDialectTest() {
    super(Vendor.ANTHROPIC);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theRequestHoldsThisAndNothingElse(boolean streamed) throws Exception {
    route.effort = "high";
    reply(THREE);

    assertThree(ask(streamed));

    var call = server.calls().getFirst();
    assertThat(call.path()).isEqualTo("/v1/messages");
    assertThat(call.header("x-api-key")).isEqualTo(FakeModel.KEY);
    assertThat(call.header("anthropic-version")).isEqualTo("2023-06-01");
    assertThat(call.header("Content-Type")).isEqualTo("application/json");
    ObjectNode body = call.body().deepCopy();
    body.remove("stream");
    assertThat(body)
        .isEqualTo(
            Json.orMissing(
                """
                {"model": "fake", "max_tokens": 8000,
                 "system": [
                   {"type": "text", "text": "You count.", "cache_control": {"type": "ephemeral"}}],
                 "messages": [
                   {"role": "user", "content": [
                     {"type": "text", "text": "one two three", "cache_control": {"type": "ephemeral"}}]},
                   {"role": "user", "content": [{"type": "text", "text": "How many?"}]}],
                 "output_config": {"effort": "high", "format": {"type": "json_schema", "schema": {
                   "type": "object", "properties": {"count": {"type": "integer"}},
                   "required": ["count"], "additionalProperties": false}}}}\
                """));
  }

  @Test
  void whatIsBlankOrUnsetIsLeftOut() throws Exception {
    prompt = new Prompt("You count.", "", "How many?");
    reply(THREE);

    assertThree(ask(false));

    var body = server.calls().getFirst().body();
    assertThat(body.path("messages")).hasSize(1);
    assertThat(body.path("output_config").has("effort")).isFalse();
  }

  @Test
  void inputIncludesWhatTheCacheReadAndWrote() throws Exception {
    reply(stoppedBy("end_turn"));

    assertThat(ask(false).tokens()).isEqualTo(new Tokens(3210, 3000, 7));
  }

  @ParameterizedTest
  @CsvSource({"model_context_window_exceeded,TOO_LONG", "schema_enforcement_failed,MALFORMED"})
  void anAnswerThatStoppedBadlyIsDiscarded(String reason, Failure failure) throws Exception {
    reply(stoppedBy(reason));

    assertFailed(ask(false), failure);
  }

  @Test
  void aRateLimitWithNoPauseIsASpendLimit() throws Exception {
    reply(Reply.status(429, ""), THREE);

    assertThat(assertFailed(ask(false), Failure.REJECTED)).contains("spend limit");
  }

  private static Reply stoppedBy(String reason) {
    return Reply.status(
        200,
        """
        {"content": [{"type": "text", "text": "{\\"count\\":3}"}], "stop_reason": "%s",
         "usage": {"input_tokens": 10, "cache_creation_input_tokens": 200,
                   "cache_read_input_tokens": 3000, "output_tokens": 7}}\
        """
            .formatted(reason));
  }
}
