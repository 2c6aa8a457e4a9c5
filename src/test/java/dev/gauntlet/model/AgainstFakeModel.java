package dev.gauntlet.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.settings.Route.Vendor;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;

/** The set-up that tests of real calls share. */
abstract class AgainstFakeModel {
  record Count(int count) {}

  static final AnswerFormat<Count> COUNT =
      AnswerFormat.of(
          "count",
          """
          {"type": "object", "properties": {"count": {"type": "integer"}}, "required": ["count"]}\
          """,
          Count.class);
  static final Reply THREE = Reply.json(new Count(3));

  @AutoClose final FakeModel server = new FakeModel();
  final AtomicInteger begun = new AtomicInteger();
  final Routes route;
  Prompt prompt = new Prompt("You count.", "one two three", "How many?");

  AgainstFakeModel(Vendor vendor) {
    route = new Routes(vendor, server.url());
  }

  /** One reply a call; the last is repeated. */
  void reply(Reply... replies) {
    var next = new AtomicInteger();
    server.answer(_ -> replies[Math.min(next.getAndIncrement(), replies.length - 1)]);
  }

  Answer<Count> ask(boolean othersWait) throws InterruptedException {
    return new Model(route.build()).ask(prompt, COUNT, othersWait ? begun::incrementAndGet : null);
  }

  static void assertThree(Answer<Count> answer) {
    assertThat(answer)
        .isInstanceOfSatisfying(
            Answer.Given.class, given -> assertThat(given.value()).isEqualTo(new Count(3)));
  }

  /** Returns the cause, having checked that it names the model and is fit to publish. */
  String assertFailed(Answer<Count> answer, Failure failure) {
    assertThat(answer).isInstanceOf(Answer.Failed.class);
    var failed = (Answer.Failed<Count>) answer;
    assertThat(failed.failure()).as(failed.cause()).isEqualTo(failure);
    assertThat(failed.cause())
        .startsWith(route.build() + " ")
        .doesNotContain(FakeModel.KEY, "127.0.0.1", "\n")
        .hasSizeLessThan(450);
    return failed.cause();
  }
}
