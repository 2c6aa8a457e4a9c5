package dev.gauntlet.model;

import static dev.gauntlet.model.Failure.CUT_OFF;
import static dev.gauntlet.model.Failure.INPUT_CUT;
import static dev.gauntlet.model.Failure.MALFORMED;
import static dev.gauntlet.model.Failure.REFUSED;
import static dev.gauntlet.model.Failure.REJECTED;
import static dev.gauntlet.model.Failure.TOO_LONG;
import static dev.gauntlet.model.Failure.UNAVAILABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.settings.Route.Vendor;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** What each response comes to, which is the same for both vendors, streamed or not. */
@ParameterizedClass
@CsvSource({"ANTHROPIC,false", "ANTHROPIC,true", "OPENAI,false", "OPENAI,true"})
class OutcomesTest extends AgainstFakeModel {
  private final boolean streamed;

  OutcomesTest(Vendor vendor, boolean streamed) {
    super(vendor);
    this.streamed = streamed;
  }

  private Answer<Count> answerTo(Reply... replies) throws InterruptedException {
    reply(replies);
    return ask(streamed);
  }

  private static Reply error(int status, String type, String message) {
    return Reply.status(
        status, "{\"error\": {\"type\": \"%s\", \"message\": \"%s\"}}".formatted(type, message));
  }

  @Test
  void anAnswerIsBoundAndCounted() throws Exception {
    assertThat(answerTo(THREE.withInputTokens(1000)))
        .isEqualTo(new Answer.Given<>(new Count(3), "{\"count\":3}", new Tokens(1000, 0, 3)));
    assertThat(server.calls()).singleElement().matches(call -> call.streamed() == streamed);
  }

  @Test
  void proseIsMalformedAndKeptForARepair() throws Exception {
    var answer = answerTo(Reply.text("Looks good ✓"));

    assertThat(assertFailed(answer, MALFORMED)).endsWith("it holds no JSON object");
    assertThat(((Answer.Failed<Count>) answer).text()).isEqualTo("Looks good ✓");
    assertThat(server.calls()).hasSize(1);
  }

  @Test
  void anEmptyAnswerIsMalformed() throws Exception {
    assertFailed(answerTo(Reply.text("")), MALFORMED);
  }

  @Test
  void aRefusalIsPaidForAndNotRetried() throws Exception {
    var answer = answerTo(Reply.refusal());

    assertFailed(answer, REFUSED);
    assertThat(answer.tokens().input()).isPositive();
    assertThat(server.calls()).hasSize(1);
  }

  @Test
  void anAnswerAtTheOutputLimitIsCutOffEvenIfItParses() throws Exception {
    assertThat(assertFailed(answerTo(Reply.cutOff("{\"count\":3}")), CUT_OFF)).contains("8000");
    assertFailed(answerTo(Reply.cutOff("")), CUT_OFF);
  }

  @Test
  void aServerThatCountsUnderHalfOfThePromptHasCutIt() throws Exception {
    prompt = new Prompt("You count.", "total += price(item) * count;\n".repeat(2000), "How many?");

    assertThat(assertFailed(answerTo(THREE.withInputTokens(4096)), INPUT_CUT)).contains("4096");
    assertThree(answerTo(THREE));
  }

  @Test
  void textThatTokenizesWellOrBadlyIsNoFalseAlarm() throws Exception {
    prompt = new Prompt("s", (" ".repeat(200) + "=".repeat(200) + "\n").repeat(500), "t");
    assertThree(answerTo(THREE.withInputTokens(1500)));

    prompt = new Prompt("s", "1,".repeat(10_000), "t");
    assertThree(answerTo(THREE));
  }

  @Test
  void zeroUsageIsEstimated() throws Exception {
    var answer = answerTo(THREE.withInputTokens(0));

    assertThree(answer);
    assertThat(answer.tokens().input()).isEqualTo(prompt.estimatedTokens());
  }

  @Test
  void overflowIsKnownInEveryWording() throws Exception {
    for (var reply :
        List.of(
            error(400, "invalid_request_error", "prompt is too long: 9 tokens > 8 maximum"),
            error(413, "request_too_large", "Too many bytes"),
            Reply.status(400, "{\"error\": {\"code\": \"context_length_exceeded\"}}"),
            Reply.status(400, "{\"message\": \"This model's maximum context length is 8\"}"),
            error(400, "", "input length and max_tokens exceed context limit"),
            error(500, "", "the request exceeds the available context size"),
            Reply.status(400, "{\"error\": \"the prompt is longer than the context length\"}"),
            Reply.status(
                400,
                "[{\"error\": {\"message\": \"9 exceeds the maximum number of tokens"
                    + " allowed\"}}]"))) {
      assertFailed(answerTo(reply), TOO_LONG);
    }
    assertThat(server.calls()).hasSize(8);
  }

  @Test
  void aWrongKeyNamesItsSetting() throws Exception {
    assertThat(assertFailed(answerTo(error(401, "", "Bad key " + FakeModel.KEY)), REJECTED))
        .endsWith(":fake rejected the key (HTTP 401); check GAUNTLET_MODEL_KEY");
    assertThat(assertFailed(answerTo(error(400, "", "API key not valid.")), REJECTED))
        .endsWith("check GAUNTLET_MODEL_KEY");

    route.key = null;
    assertThat(assertFailed(answerTo(error(401, "", "")), REJECTED))
        .endsWith("needs a key (HTTP 401); set GAUNTLET_MODEL_KEY");
  }

  @Test
  void aKeyThatCannotBeSentIsNotQuoted() throws Exception {
    route.key = FakeModel.KEY + "\nmore";

    assertThat(assertFailed(answerTo(THREE), REJECTED)).endsWith("check GAUNTLET_MODEL_KEY");
    assertThat(server.calls()).isEmpty();
  }

  @Test
  void aWrongModelOrAddressNamesItsSettings() throws Exception {
    assertThat(assertFailed(answerTo(error(404, "", "No such model")), REJECTED))
        .endsWith("No such model; check GAUNTLET_MODEL and GAUNTLET_MODEL_URL");
    assertThat(assertFailed(answerTo(Reply.status(200, "<html>Sign in</html>")), REJECTED))
        .endsWith("web page; check GAUNTLET_MODEL_URL");

    route.name = "local";
    assertThat(assertFailed(answerTo(Reply.status(404, "<html>Not found</html>")), REJECTED))
        .endsWith("(HTTP 404); check the route \"local\" in the operator's settings");
  }

  @Test
  void aRedirectIsNotFollowed() throws Exception {
    try (var elsewhere = new FakeModel()) {
      var moved = Reply.status(302, "").withHeader("Location", elsewhere.url() + "/messages");

      assertThat(assertFailed(answerTo(moved), REJECTED)).contains("redirect");
      assertThat(elsewhere.calls()).isEmpty();
    }
  }

  @Test
  void lackOfCreditIsNotRetried() throws Exception {
    assertFailed(answerTo(error(429, "insufficient_quota", "Over quota")), REJECTED);
    assertFailed(answerTo(error(402, "billing_error", "Pay")), REJECTED);
    assertThat(server.calls()).hasSize(2);
  }

  @Test
  void aContentFilterOnTheRequestIsARefusal() throws Exception {
    var filtered = Reply.status(400, "{\"error\": {\"code\": \"content_filter\"}}");

    assertFailed(answerTo(filtered), REFUSED);
  }

  @Test
  void serverTextIsClippedAndLosesKeyAndAddresses() throws Exception {
    var said =
        "Key %s at %s\\nvia http://inner.test/x"
            .formatted(FakeModel.KEY, server.url().getAuthority());

    assertThat(assertFailed(answerTo(error(400, "", said + " pad".repeat(500))), REJECTED))
        .contains("(HTTP 400): Key [hidden] at [hidden] via [hidden] pad");
  }

  @Test
  void aResponseThatBreaksOffIsAskedForAgain() throws Exception {
    assertThree(answerTo(Reply.brokenOff("{\"count\":1}"), THREE));
    assertThat(begun).hasValue(streamed ? 1 : 0);
  }

  @Test
  void passingTroubleIsTriedFourTimes() throws Exception {
    for (int status : List.of(408, 409, 429, 500, 503, 529)) {
      int before = server.calls().size();
      var busy = Reply.status(status, "<html>Busy</html>").withHeader("retry-after-ms", "1");

      assertThat(assertFailed(answerTo(busy), UNAVAILABLE)).endsWith("(HTTP " + status + ")");
      assertThat(server.calls()).hasSize(before + 4);
    }
  }
}
