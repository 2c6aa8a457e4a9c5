package dev.gauntlet.review.preview;

import dev.gauntlet.browser.Guide;
import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.ask.Question;
import dev.gauntlet.review.ask.Reply;
import dev.gauntlet.review.batch.Room;
import dev.gauntlet.review.procedure.Prompts;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.settings.Resources;
import dev.gauntlet.settings.Seat;
import java.util.List;

/**
 * A model as the guide of a walk: one stateless call a turn, within the caller's budget.
 *
 * @param background what else the model is to know, already marked by {@link Listing}; may be empty
 */
public record ModelGuide(Caller caller, Seat seat, String background) implements Guide {
  private static final String SYSTEM = Prompts.read("walk/guide.md");
  private static final AnswerFormat<Move> FORMAT =
      AnswerFormat.of("move", Resources.read("answers/move.json"), Move.class);

  @Override
  public Move next(Sight sight) {
    var room = Room.of(seat).total();
    var tail =
        Listing.prose("STEPS SO FAR", String.join("\n", sight.steps()), room / 8)
            + Listing.prose("CONSOLE ERRORS", String.join("\n", sight.consoleErrors()), room / 16)
            + Listing.prose("REFUSED ORIGINS", String.join("\n", sight.refused()), room / 32)
            + Listing.prose("PAGE", sight.page(), room / 3)
            + (sight.turnsLeft() == 0
                ? "\nThis is your last turn: give the result."
                : "\nTurns after this one: " + sight.turnsLeft());
    var prompt =
        new Prompt(SYSTEM, Listing.prose("ERRAND", sight.errand(), room / 8) + background, tail);
    return switch (caller.ask(seat, Question.checked(prompt, FORMAT, ModelGuide::flaws))) {
      case Reply.Given<Move> given -> given.value();
      case Reply.Failed<Move> failed ->
          throw new Silent("The model could not guide the walk: " + failed.cause());
    };
  }

  private static List<String> flaws(Move move) {
    return move.actions().isEmpty() && move.result() == null
        ? List.of("it has neither actions nor a result")
        : List.of();
  }
}
