package dev.gauntlet.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.settings.Route.Vendor;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpenAiDialectTest extends AgainstFakeModel {
  OpenAiDialectTest() {
    super(Vendor.OPENAI);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theRequestHoldsThisAndNothingElse(boolean streamed) throws Exception {
    route.effort = "high";
    reply(THREE);

    assertThree(ask(streamed));

    var call = server.calls().getFirst();
    assertThat(call.path()).isEqualTo("/v1/chat/completions");
    assertThat(call.header("Authorization")).isEqualTo("Bearer " + FakeModel.KEY);
    ObjectNode body = call.body().deepCopy();
    assertThat(body.at("/stream_options/include_usage").asBoolean()).isEqualTo(streamed);
    body.remove(List.of("stream", "stream_options"));
    assertThat(body)
        .isEqualTo(
            Json.orMissing(
                """
                {"model": "fake", "max_tokens": 8000, "reasoning_effort": "high",
                 "messages": [{"role": "system", "content": "You count."},
                              {"role": "user", "content": "one two three\\n\\nHow many?"}],
                 "response_format": {"type": "json_schema", "json_schema": {
                   "name": "count", "strict": true, "schema": {
                     "type": "object", "properties": {"count": {"type": "integer"}},
                     "required": ["count"], "additionalProperties": false}}}}\
                """));
  }

  @Test
  void whatIsUnsetIsLeftOut() throws Exception {
    route.key = null;
    reply(THREE);

    assertThree(ask(false));

    var call = server.calls().getFirst();
    assertThat(call.header("Authorization")).isNull();
    assertThat(call.body().has("reasoning_effort")).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "api.openai.com,max_completion_tokens",
    "eu.api.openai.com,max_completion_tokens",
    "acme.openai.azure.com,max_completion_tokens",
    "acme.services.ai.azure.com,max_completion_tokens",
    "api.openai.com.example,max_tokens",
    "localhost,max_tokens"
  })
  void theOutputLimitIsNamedByHost(String host, String name) {
    assertThat(OpenAiDialect.outputLimitAt(host)).isEqualTo(name);
  }

  @Test
  void inputAlreadyIncludesWhatWasCached() throws Exception {
    reply(finishedBy("stop"));

    assertThat(ask(false).tokens()).isEqualTo(new Tokens(3210, 3000, 7));
  }

  @Test
  void aContentFilterIsARefusal() throws Exception {
    reply(finishedBy("content_filter"));

    assertFailed(ask(false), Failure.REFUSED);
  }

  @Test
  void aServersOwnWordForFinishingIsTaken() throws Exception {
    reply(finishedBy("eos"));

    assertThree(ask(false));
  }

  private static Reply finishedBy(String reason) {
    return Reply.status(
        200,
        """
        {"choices": [{"message": {"content": "{\\"count\\":3}"}, "finish_reason": "%s"}],
         "usage": {"prompt_tokens": 3210, "completion_tokens": 7,
                   "prompt_tokens_details": {"cached_tokens": 3000}}}\
        """
            .formatted(reason));
  }
}
