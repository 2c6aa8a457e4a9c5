package dev.gauntlet.acceptance.judge;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.ask.Question;
import dev.gauntlet.review.ask.Reply;
import dev.gauntlet.review.batch.Batch;
import dev.gauntlet.review.batch.Room;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.context.Lookup;
import dev.gauntlet.review.panel.Persona;
import dev.gauntlet.review.procedure.Prompts;
import dev.gauntlet.review.prompt.Briefing;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.review.scope.Tiers;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.settings.Route;
import dev.gauntlet.settings.Seat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A model in a fresh context that reads the candidate. It is told nothing of who made it, of what
 * they say of it, or of earlier attempts.
 */
public final class Critic implements Gate {
  private static final int MOST_LOOKUP_ROUNDS = 2;
  private static final String INSTRUCTIONS = Prompts.read("critic.md");

  private final Callers callers;
  private final OperatorSettings operator;
  private final RepositorySettings settings;
  private final Optional<Seat> seat;

  public Critic(Callers callers, OperatorSettings operator, RepositorySettings settings) {
    this.callers = callers;
    this.operator = operator;
    this.settings = settings;
    this.seat = operator.seatFor(Persona.FOR_DOCUMENTS);
  }

  @Override
  public boolean decides(Proof proof) {
    return proof instanceof Proof.Critic;
  }

  @Override
  public Optional<String> obstacle(Proof proof) {
    return seat.isPresent()
        ? Optional.empty()
        : Optional.of("It needs a critic, and " + Caller.NO_MODEL);
  }

  @Override
  public boolean isJudgement() {
    return true;
  }

  @Override
  public Rulings judge(List<Criterion> criteria, Change candidate, Rulings soFar) {
    var files = candidate.repository().diff(candidate.base(), candidate.head(), operator.limits());
    var readable = Tiers.of(candidate, files, settings).inScope();
    var room = Room.sharedBy(seat.stream());
    var briefing = Briefing.bare(candidate, settings, files);
    var words = criteria.stream().map(Criterion::outcome).collect(joining("\n"));
    var batches =
        Batch.of(
            readable.stream().sorted(comparing(file -> !words.contains(file.path()))).toList(),
            room);
    var shown = batches.stream().limit(1).flatMap(batch -> batch.paths().stream()).toList();
    var others =
        readable.stream().map(ChangedFile::path).filter(path -> !shown.contains(path)).toList();
    var prompt =
        new Prompt(
            INSTRUCTIONS,
            (batches.isEmpty()
                    ? "The candidate changes no file that can be shown.\n"
                    : briefing
                        .forVerifier(batches.getFirst(), Map.of(shown.getFirst(), words))
                        .text())
                + Listing.prose(
                    "ALSO CHANGED, and not shown", String.join("\n", others), room.prose()),
            task(criteria, soFar, room));
    var reply =
        ask(
            prompt,
            criteria,
            wanted ->
                briefing.lookedUp(wanted, shown.isEmpty() ? List.of("") : shown, room).text());
    return switch (reply) {
      case Reply.Given<Critique>(var critique, _, var route) -> {
        var paths =
            Stream.concat(
                    candidate.paths().stream(),
                    candidate.repository().paths(candidate.head()).stream())
                .toList();
        yield new Rulings(
            criteria.stream().map(criterion -> critique.ruling(criterion, paths)).toList(),
            List.of(),
            limitations(route, criteria, batches.size() > 1));
      }
      case Reply.Failed<Critique> failed ->
          Rulings.unverified(criteria, "The critic failed: " + Wording.sentence(failed.cause()));
    };
  }

  private static String task(List<Criterion> criteria, Rulings soFar, Room room) {
    var results =
        soFar.criteria().stream()
            .map(ruling -> ruling.id() + " (" + ruling.outcome() + "): " + ruling.result().word())
            .collect(joining("\n"));
    var asked =
        criteria.stream()
            .map(criterion -> criterion.id() + ": " + criterion.outcome())
            .collect(joining("\n"));
    return Listing.prose("RESULTS OF THE EXACT CHECKS", results, room.prose())
        + Listing.prose("CRITERIA", asked, Integer.MAX_VALUE);
  }

  /** Again while it wants something looked up, and may. */
  private Reply<Critique> ask(
      Prompt first, List<Criterion> criteria, Function<List<Lookup>, String> lookUp) {
    var caller = callers.next();
    var prompt = first;
    for (var round = 0; ; round++) {
      var reply =
          caller.ask(
              seat.orElseThrow(),
              Question.checked(prompt, Critique.FORMAT, critique -> critique.flaws(criteria)));
      if (round == MOST_LOOKUP_ROUNDS
          || !(reply instanceof Reply.Given<Critique> given)
          || given.value().wanted().isEmpty()) {
        return reply;
      }
      prompt =
          prompt.followedBy(
              lookUp.apply(given.value().wanted())
                  + (round + 1 == MOST_LOOKUP_ROUNDS ? "No further look-up will be made." : ""));
    }
  }

  private static List<String> limitations(Route route, List<Criterion> criteria, boolean sawPart) {
    var judge =
        "%s judged %s by reading, in a fresh context; it may be the model that made the candidate."
            .formatted(route, Wording.some(criteria.stream().map(Criterion::id).toList(), 10));
    return sawPart
        ? List.of(
            judge,
            "The change is too large for one prompt, so the critic saw part of it and could look up"
                + " the rest.")
        : List.of(judge);
  }
}
