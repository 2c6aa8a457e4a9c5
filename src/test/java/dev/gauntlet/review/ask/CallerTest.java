package dev.gauntlet.review.ask;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.review.panel.Persona;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class CallerTest {
  @AutoClose final FakeModel model = new FakeModel();

  record Word(String word) {}

  /** A reservation that is never given back would keep the second call waiting for ever. */
  @Test
  @Timeout(30)
  void anAllowanceThatFailsHoldsNoOtherCallUp(@TempDir Path folder) throws IOException {
    var config =
        Files.writeString(
            folder.resolve("operator.yml"), "limits: {reviewers: 1, outputTokens: 100}");
    var variables = new HashMap<>(model.settings());
    variables.put("GAUNTLET_CONFIG", config.toString());
    var operator = OperatorSettings.from(new Environment(variables));
    var seat = operator.seatFor(Persona.FOR_CODE).orElseThrow();
    var down = new AtomicBoolean(true);
    var caller =
        new Caller(
            operator.limits(),
            tokens -> {
              if (down.getAndSet(false)) {
                throw new IllegalStateException("The database is down");
              }
              return Allowance.UNLIMITED.reserve(tokens);
            });
    var question =
        Question.plain(
            new Prompt("Say a word.", "", "Any word."),
            AnswerFormat.of(
                "word",
                "{\"type\": \"object\", \"properties\": {\"word\": {\"type\": \"string\"}}}",
                Word.class));
    model.answer(_ -> dev.gauntlet.fake.model.Reply.json(Map.of("word", "one")));

    assertThatThrownBy(() -> caller.ask(seat, question)).hasMessage("The database is down");

    assertThat(caller.ask(seat, question)).isInstanceOf(Reply.Given.class);
  }
}
