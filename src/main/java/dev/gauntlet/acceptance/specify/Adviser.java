package dev.gauntlet.acceptance.specify;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.acceptance.judge.Callers;
import dev.gauntlet.checks.discovery.Discovery;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.git.Text;
import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.result.Proposal;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.ask.Question;
import dev.gauntlet.review.ask.Reply;
import dev.gauntlet.review.batch.Room;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.context.Lookup;
import dev.gauntlet.review.procedure.Prompts;
import dev.gauntlet.review.prompt.Briefing;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.settings.Seat;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The model that reads the default branch and proposes. Nothing that it says holds until code has
 * checked it.
 */
final class Adviser {
  private static final int MOST_LOOKUP_ROUNDS = 2;
  private static final int MOST_MANIFESTS = 4;

  interface Advice {
    @Nullable List<Lookup> lookups();

    default List<Lookup> wanted() {
      return requireNonNullElse(lookups(), List.of());
    }
  }

  private final Callers callers;
  private final Seat seat;
  private final Room room;
  private final Briefing briefing;
  private final String shared;

  Adviser(Callers callers, Seat seat, Ticket ticket, Change branch, RepositorySettings settings) {
    this.callers = callers;
    this.seat = seat;
    this.room = Room.of(seat);
    this.briefing = Briefing.bare(branch, settings, List.of());
    var files =
        branch.repository().paths(branch.head()).stream()
            .filter(path -> !settings.ignores(path))
            .sorted(comparingInt(path -> FileKind.foldersOf(path).size()))
            .toList();
    var manifests =
        Discovery.manifests(files).stream()
            .filter(path -> !path.matches(".*(lock|shrinkwrap|\\.sum).*"))
            .limit(MOST_MANIFESTS)
            .map(path ->
                Listing.prose(
                    "FILE " + Listing.quoted(path),
                    branch.repository().text(branch.head(), path).map(Text::whole).orElse(""),
                    room.prose()));
    this.shared =
        Listing.prose("TICKET", ticket.text(), room.lookups())
            + Listing.prose("FILES", Secrets.mask(String.join("\n", files)), room.lookups())
            + manifests.collect(joining());
  }

  /** {@code text} as a part of a question, cut to fit. */
  String section(String title, String text) {
    return Listing.prose(title, text, room.diff());
  }

  /** {@code task} names a prompt. Throws {@link Halt}. */
  <T extends Advice> T ask(
      String task, String data, AnswerFormat<T> format, Function<T, List<String>> flaws) {
    var prompt =
        new Prompt(
            Prompts.read("spec/specifier.md"),
            shared,
            data + "\n" + Prompts.read("spec/" + task + ".md"));
    for (var round = 0; ; round++) {
      var isLast = round == MOST_LOOKUP_ROUNDS;
      var advice =
          answer(
              Question.checked(
                  prompt,
                  format,
                  draft -> isLast || draft.wanted().isEmpty() ? flaws.apply(draft) : List.of()));
      if (isLast || advice.wanted().isEmpty()) {
        return advice;
      }
      prompt =
          prompt.followedBy(
              briefing.lookedUp(advice.wanted(), List.of(""), room).text()
                  + (round + 1 == MOST_LOOKUP_ROUNDS
                      ? "No further look-up will be made: answer in full."
                      : ""));
    }
  }

  private <T> T answer(Question<T> question) {
    return switch (callers.next().ask(seat, question)) {
      case Reply.Given<T> given -> given.value();
      case Reply.Failed<T> failed ->
          throw new Halt(
              Proposal.Status.BLOCKED,
              List.of("The model failed: " + Wording.sentence(failed.cause())),
              "Mend that, and run it again.");
    };
  }
}
