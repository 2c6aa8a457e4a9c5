package dev.gauntlet.review.ask;

import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.Route;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Something to ask a seat.
 *
 * @param flaws what is wrong with a well-formed answer, in words for the model
 * @param whenBegun present where other calls wait for this one's prefix to be cached
 */
public record Question<T>(
    Prompt prompt,
    Optional<Revision> revision,
    AnswerFormat<T> format,
    Function<T, List<String>> flaws,
    Optional<Runnable> whenBegun) {
  private static final int TOKENS_FOR_SCHEMA = 800;

  /** An earlier answer, and what to do about it. */
  public record Revision(String draft, String request) {
    public Revision {
      draft = Secrets.mask(draft);
    }
  }

  public static <T> Question<T> plain(Prompt prompt, AnswerFormat<T> format) {
    return checked(prompt, format, _ -> List.of());
  }

  public static <T> Question<T> checked(
      Prompt prompt, AnswerFormat<T> format, Function<T, List<String>> flaws) {
    return new Question<>(prompt, Optional.empty(), format, flaws, Optional.empty());
  }

  Question<T> toRepair(String draft, List<String> faults) {
    var request =
        "The draft cannot be used as it is:\n- "
            + String.join("\n- ", faults)
            + "\nAnswer again in full, with one JSON object.";
    return new Question<>(
        prompt, Optional.of(new Revision(draft, request)), format, flaws, Optional.empty());
  }

  /** The draft takes what room the route has left. */
  Prompt promptFor(Route route) {
    var room =
        route.contextTokens() - route.outputTokens() - prompt.estimatedTokens() - TOKENS_FOR_SCHEMA;
    return revision
        .map(it ->
            prompt.followedBy(
                Listing.prose("YOUR DRAFT", it.draft, room - Prompt.estimateTokens(it.request))
                    + "\n"
                    + it.request))
        .orElse(prompt);
  }
}
