package dev.gauntlet.review.verify;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.model.Prompt;
import dev.gauntlet.result.Decline;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Observation;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.anchor.Candidate;
import dev.gauntlet.review.batch.Room;
import dev.gauntlet.review.change.Fingerprint;
import dev.gauntlet.review.procedure.Procedure;
import dev.gauntlet.review.procedure.Prompts;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.review.settled.Adr;
import dev.gauntlet.review.settled.Decisions;
import dev.gauntlet.review.settled.FailureModel;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What the verifier may weigh beside the code, and whether a drop may rest on what it cites. */
public final class Grounds {
  private static final Pattern PREDATES =
      Pattern.compile(
          "(?i)\\bpre-?(exist|dat)|\\b(there|existed|present) before\\b|\\bbefore (the|this)"
              + " change|\\bnot introduced by\\b");

  private final Procedure procedure;
  private final Decisions decisions;
  private final List<Observation> observations;
  private final Room room;
  private final List<Adr> consulted = new ArrayList<>();
  private final String fingerprint;

  /** {@code observations} are the reviewers'. */
  public Grounds(
      Procedure procedure,
      Decisions decisions,
      List<Observation> observations,
      List<Candidate> candidates,
      Seat seat) {
    this.procedure = procedure;
    this.decisions = decisions;
    this.observations = observations;
    room = Room.of(seat);
    var subject =
        candidates.stream()
            .map(Candidate::finding)
            .map(finding ->
                String.join(
                    "\n",
                    finding.path(),
                    finding.title(),
                    finding.body(),
                    finding.recommendation()))
            .collect(joining("\n"));
    // A record that is cut may lack the very part that leaves a candidate open.
    var left = room.lookups();
    for (var adr : decisions.rankedFor(subject)) {
      var tokens = Prompt.estimateTokens(listing(adr));
      if (tokens <= left) {
        consulted.add(adr);
        left -= tokens;
      }
    }
    fingerprint =
        Fingerprint.of(
            procedure.forVerifier(),
            procedure.failureModel().map(FailureModel::listing),
            decisions.governing());
  }

  /** Whether even one candidate is worth a call. */
  boolean needHearing() {
    return procedure.verifiesEveryCandidate()
        || procedure.failureModel().isPresent()
        || !decisions.governing().isEmpty();
  }

  boolean settleAnything() {
    return !consulted.isEmpty() || procedure.failureModel().isPresent();
  }

  /**
   * Of all that could be shown, so that one more candidate does not make the others' rulings stale.
   */
  String fingerprint() {
    return fingerprint;
  }

  /** For the record of the review; empty where no ADR governs. */
  public String account() {
    var governing = decisions.governing().size();
    if (consulted.size() < governing) {
      return ". The ADRs were not fully consulted: %d of the %d that govern fit the budget"
          .formatted(consulted.size(), governing);
    }
    return governing == 0 ? "" : " and " + Wording.count(governing, "governing ADR");
  }

  /** What follows the verifier's brief; empty where there is nothing but the code. */
  String instructions(List<Finding> findings) {
    return (ruledOut(findings).isEmpty() ? "" : "\n" + Prompts.read("verify/observations.md"))
        + (consulted.isEmpty() ? "" : "\n" + Prompts.read("verify/adrs.md"))
        + (procedure.failureModel().isEmpty() ? "" : "\n" + Prompts.read("verify/failure-model.md"))
        + (procedure.readsNamedFiles() ? "\n" + Prompts.read("verify/named-files.md") : "")
        + procedure.forVerifier();
  }

  String listing(List<Finding> findings) {
    return consulted.stream().map(Grounds::listing).collect(joining())
        + procedure.failureModel().map(FailureModel::listing).orElse("")
        + ruledOut(findings);
  }

  private static String listing(Adr adr) {
    return Listing.prose(
        "ADR %s, from %s".formatted(Listing.quoted(adr.id()), Listing.quoted(adr.path())),
        adr.text(),
        Long.MAX_VALUE);
  }

  private String ruledOut(List<Finding> findings) {
    return Listing.prose(
        "CHECKED, by other reviewers",
        observations.stream()
            .filter(seen ->
                findings.stream().anyMatch(finding -> !finding.agent().equals(seen.agent())))
            .map(seen ->
                "%s on %s: %s"
                    .formatted(
                        seen.agent(), Listing.quoted(seen.subject()), Listing.quoted(seen.seen())))
            .collect(joining("\n")),
        2 * room.prose());
  }

  /** Of a drop that is no duplicate's. */
  Basis basisOf(Judgement.Drop drop, Finding finding, List<Decline> precedents) {
    var settledBy = requireNonNullElse(drop.settledBy(), "").strip();
    var words = settledBy + "\n" + drop.reason();
    if (precedents.stream().anyMatch(decline -> repeats(settledBy, decline))) {
      return new Basis.Maintainers();
    }
    var cited = decisions.citedIn(settledBy, drop.reason());
    var model = procedure.failureModel();
    var citesModel =
        FailureModel.isNamedIn(words) || model.filter(it -> it.quotes(settledBy)).isPresent();
    var entry = FailureModel.entryIn(settledBy);
    if (!cited.stream().allMatch(adr -> adr.filter(consulted::contains).isPresent())
        || (citesModel
            && model.filter(it -> it.mayHold(entry) && !it.isDisputedBy(finding)).isEmpty())
        || (procedure.readsNamedFiles() && PREDATES.matcher(drop.reason()).find())) {
      return new Basis.Unfounded();
    }
    if (citesModel && (cited.isEmpty() || FailureModel.isNamedIn(settledBy))) {
      return new Basis.Accepted(Secrets.mask(entry.isEmpty() ? drop.reason() : entry));
    }
    if (!cited.isEmpty()) {
      return new Basis.Decision(cited.getFirst().orElseThrow().id());
    }
    return settledBy.isEmpty() ? new Basis.Code() : new Basis.Maintainers();
  }

  /** A maintainer's reason stays theirs, whatever it cites. */
  private static boolean repeats(String settledBy, Decline decline) {
    return decline.reason().contains(" ") && settledBy.contains(decline.reason());
  }

  /** The id of the consulted ADR that {@code words} name. */
  Optional<String> consulted(String words) {
    return decisions.citedIn(words, "").stream()
        .flatMap(Optional::stream)
        .filter(consulted::contains)
        .map(Adr::id)
        .findFirst();
  }

  boolean isAgainstTheModel(Finding finding) {
    return procedure.failureModel().filter(model -> model.isDisputedBy(finding)).isPresent();
  }

  boolean mayBeOutsideTheModel(Finding finding) {
    return procedure.failureModel().isPresent() && !isAgainstTheModel(finding);
  }

  /** What, if anything, gets just one finding, of which this is one. */
  Optional<String> soleSubjectOf(Finding finding) {
    return isAgainstTheModel(finding)
        ? Optional.of("the failure model's entry at line " + finding.line())
        : procedure.soleSubjectOf(finding);
  }
}
