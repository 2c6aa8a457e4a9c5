package dev.gauntlet.doctor;

import dev.gauntlet.model.Answer;
import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.model.Model;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.Route;
import dev.gauntlet.settings.Seat;
import java.util.Comparator;
import java.util.List;

/** Asks each model one small question, in the way in which a review asks. */
final class Models {
  record Echo(String word) {}

  private static final String SCHEMA =
      """
      {"type": "object", "properties": {"word": {"type": "string"}}, "required": ["word"]}\
      """;

  /** It does not name the field, so only a server that passes the schema on can get it right. */
  private static final Prompt QUESTION =
      new Prompt(
          "Answer with one JSON object.",
          "This is a test of the connection.",
          "Give the English name of any colour.");

  private Models() {}

  /** Those that a seat uses, as its first choice or its alternate. */
  static List<Route> routes(OperatorSettings operator) {
    return operator.seats().values().stream()
        .flatMap(Seat::routes)
        .distinct()
        .sorted(Comparator.comparing(Route::name))
        .toList();
  }

  static Health test(Route route) {
    var name = "Route \"%s\": ".formatted(route.name());
    try {
      return switch (new Model(route)
          .ask(QUESTION, AnswerFormat.of("test", SCHEMA, Echo.class), () -> {})) {
        case Answer.Given<Echo> _ -> Health.ok("model", name + route + " gives structured output");
        case Answer.Failed<Echo> failed ->
            Health.fail("model", name + failed.cause() + remedy(failed));
      };
    } catch (InterruptedException e) {
      throw Interrupts.cancelled();
    }
  }

  private static String remedy(Answer.Failed<?> failed) {
    if (failed.cause().matches(".*; (check|set|raise) .*")) {
      return "";
    }
    return switch (failed.failure()) {
      case UNAVAILABLE -> ". Try again later, and look at its server's status";
      case TOO_LONG, INPUT_CUT -> ". Give its server a longer context";
      case CUT_OFF -> ". Raise the route's outputTokens, or lower its effort";
      case REJECTED, REFUSED, MALFORMED ->
          ". Check the model's name and the account, and that model and server support structured"
              + " output by JSON schema";
    };
  }
}
