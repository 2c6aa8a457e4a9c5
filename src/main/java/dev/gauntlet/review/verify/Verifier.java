package dev.gauntlet.review.verify;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.result.Decline;
import dev.gauntlet.result.Finding;
import dev.gauntlet.review.anchor.Candidate;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.ask.Question;
import dev.gauntlet.review.ask.Reply;
import dev.gauntlet.review.batch.Part;
import dev.gauntlet.review.batch.Room;
import dev.gauntlet.review.change.Fingerprint;
import dev.gauntlet.review.panel.Persona;
import dev.gauntlet.review.prompt.Briefing;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.settings.Route;
import dev.gauntlet.settings.Seat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

/** A second look at the candidates, side by side and in a fresh context. It can only take away. */
public final class Verifier {
  private static final String INSTRUCTIONS = Persona.named(Persona.VERIFIER).brief();

  private final Caller caller;
  private final Briefing briefing;
  private final Seat seat;
  private final Grounds grounds;
  private final int atOnce;

  public Verifier(Caller caller, Briefing briefing, Seat seat, Grounds grounds, int atOnce) {
    this.grounds = grounds;
    this.caller = caller;
    this.briefing = briefing;
    this.seat = seat;
    this.atOnce = atOnce;
  }

  /** What one call came to. */
  record Hearing(Map<String, Ruling> rulings, Reply<Judgement> reply) {}

  Grounds grounds() {
    return grounds;
  }

  Route route() {
    return seat.route();
  }

  /** The same for a candidate that is asked about again in the same words, at the same place. */
  String keyOf(Candidate candidate) {
    var finding = candidate.finding();
    var file = candidate.anchor().file();
    return Fingerprint.of(
        INSTRUCTIONS,
        Judgement.SCHEMA,
        Fingerprint.of(seat),
        grounds.fingerprint(),
        briefing.fingerprint(file, file.edits()),
        candidate.anchor().placeInEdits(),
        requireNonNullElse(finding.quote(), ""),
        finding.title(),
        finding.body());
  }

  boolean stillHolds(Ruling ruling) {
    return ruling.dropped() == null || briefing.stillShows(ruling.dropped().shown());
  }

  /**
   * One call sees them all, unless they and their code outgrow it.
   *
   * @param news what has changed since earlier candidates were raised
   */
  List<Hearing> hear(
      List<Candidate> candidates,
      Map<String, String> keys,
      List<Part> news,
      List<Decline> precedents) {
    var calls =
        Docket.of(candidates, Room.of(seat)).stream()
            .<Callable<Hearing>>map(docket -> () -> judge(docket.with(news), keys, precedents))
            .toList();
    return Interrupts.inParallel(atOnce, calls);
  }

  private Hearing judge(Docket docket, Map<String, String> keys, List<Decline> precedents) {
    var findings = docket.candidates().stream().map(Candidate::finding).toList();
    var claims =
        findings.stream()
            .collect(
                groupingBy(
                    finding -> requireNonNull(finding.path()),
                    TreeMap::new,
                    Collectors.mapping(
                        finding -> finding.title() + "\n" + finding.body(), joining("\n"))));
    var brief = briefing.forVerifier(docket.batch(), claims);
    var declined =
        Listing.prose(
            "DECLINED BEFORE, by maintainers",
            precedents.stream().map(Verifier::describe).collect(joining("\n")),
            docket.batch().room().prose());
    var listed =
        Listing.heading("CANDIDATES")
            + findings.stream().map(finding -> describe(finding) + "\n").collect(joining());
    var reply =
        caller.ask(
            seat,
            Question.plain(
                new Prompt(
                    INSTRUCTIONS + grounds.instructions(findings),
                    brief.text(),
                    grounds.listing(findings) + declined + listed),
                grounds.settleAnything() ? Judgement.WITH_GRADES : Judgement.FORMAT));
    var shown =
        docket.batch().paths().stream()
            .flatMap(path -> brief.passagesFor(path).stream())
            .distinct()
            .toList();
    return new Hearing(
        reply instanceof Reply.Given<Judgement> given
            ? given.value().rulings(findings, keys, shown, grounds, precedents)
            : Map.of(),
        reply);
  }

  private static String describe(Decline decline) {
    return "%s in %s: %s"
        .formatted(
            Listing.quoted(decline.title()),
            Listing.quoted(decline.path()),
            Listing.quoted(decline.reason()));
  }

  static String describe(Finding finding) {
    var described =
        JsonNodeFactory.instance
            .objectNode()
            .put("findingId", finding.findingId())
            .put("path", finding.path())
            .put("line", finding.line())
            .put("severity", finding.severity().name())
            .put("quote", finding.quote())
            .put("title", finding.title())
            .put("body", finding.body());
    return (finding.state() == Finding.State.OPEN
            ? described.put("raisedBeforeTheLastEdits", true)
            : described)
        .toString();
  }
}
