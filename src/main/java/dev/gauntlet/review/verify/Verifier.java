package dev.gauntlet.review.verify;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Finding.Verification;
import dev.gauntlet.result.Suppression;
import dev.gauntlet.review.anchor.Candidate;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.ask.Question;
import dev.gauntlet.review.ask.Reply;
import dev.gauntlet.review.batch.Room;
import dev.gauntlet.review.panel.Persona;
import dev.gauntlet.review.prompt.Briefing;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.Route;
import dev.gauntlet.settings.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A second look at the candidates, side by side and in a fresh context. It can only take away. */
public final class Verifier {
  private static final int MOST_UNVERIFIED_NOTES = 3;

  private final Caller caller;
  private final Briefing briefing;
  private final Seat seat;
  private final int atOnce;

  public Verifier(Caller caller, Briefing briefing, Seat seat, int atOnce) {
    this.caller = caller;
    this.briefing = briefing;
    this.seat = seat;
    this.atOnce = atOnce;
  }

  /** What stands, the most important first; and who answered, or why nobody did. */
  public record Sifted(
      List<Finding> findings,
      List<Suppression> suppressions,
      List<Route> routes,
      List<String> failures) {
    public static Sifted unsifted(List<Candidate> candidates) {
      return new Sifted(
          candidates.stream().map(Candidate::finding).toList(), List.of(), List.of(), List.of());
    }

    Sifted plus(Sifted other) {
      return new Sifted(
          concat(findings, other.findings),
          concat(suppressions, other.suppressions),
          concat(routes, other.routes),
          concat(failures, other.failures));
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
      return Stream.concat(first.stream(), second.stream()).toList();
    }
  }

  public static boolean isDue(List<Candidate> candidates, Depth depth) {
    return candidates.size() > (depth == Depth.FULL ? 0 : MOST_UNVERIFIED_NOTES)
        || candidates.stream().anyMatch(candidate -> candidate.finding().blocks());
  }

  /** One call sees them all, unless they and their code outgrow it. */
  public Sifted sift(List<Candidate> candidates) {
    var room = Room.sharedBy(Stream.of(seat));
    var cases = Evidence.of(candidates, room);
    var calls = cases.stream().<Callable<Sifted>>map(evidence -> () -> judge(evidence)).toList();
    return Interrupts.inParallel(atOnce, calls).stream().reduce(Sifted::plus).orElseThrow();
  }

  private Sifted judge(Evidence evidence) {
    var findings = evidence.candidates().stream().map(Candidate::finding).toList();
    var listed =
        Listing.heading("CANDIDATES")
            + findings.stream().map(finding -> describe(finding) + "\n").collect(joining());
    var claims =
        findings.stream()
            .collect(
                groupingBy(
                    finding -> requireNonNull(finding.path()),
                    TreeMap::new,
                    Collectors.mapping(
                        finding -> finding.title() + "\n" + finding.body(), joining("\n"))));
    var prompt =
        new Prompt(
            Persona.named(Persona.VERIFIER).brief(),
            briefing.forVerifier(evidence.batch(), claims),
            listed);
    return switch (caller.ask(seat, Question.plain(prompt, Judgement.FORMAT))) {
      case Reply.Given<Judgement>(var judgement, _, var route) -> apply(judgement, findings, route);
      case Reply.Failed<Judgement> failed ->
          new Sifted(
              findings.stream()
                  .map(
                      finding -> finding.judged(finding.severity(), Verification.UNVERIFIED, false))
                  .toList(),
              List.of(),
              List.of(),
              List.of(failed.cause()));
    };
  }

  private static Sifted apply(Judgement judgement, List<Finding> findings, Route route) {
    var drops = judgement.validDrops(findings.stream().map(Finding::findingId).collect(toSet()));
    // Merging duplicates must not lower a blocker.
    var worst =
        findings.stream()
            .collect(
                toMap(
                    finding -> Judgement.survivorOf(finding.findingId(), drops),
                    Finding::severity,
                    (one, other) -> one.isAtLeast(other) ? one : other));
    var kept = new ArrayList<Finding>();
    var suppressions = new ArrayList<Suppression>();
    for (var finding : findings) {
      var drop = drops.get(finding.findingId());
      if (drop == null) {
        var severity = requireNonNull(worst.get(finding.findingId()));
        kept.add(
            finding.judged(
                severity,
                Verification.VERIFIED,
                judgement.isMinor(finding.findingId()) && !severity.blocks()));
      } else {
        suppressions.add(
            new Suppression(
                finding.title(),
                Secrets.mask(drop.reason()),
                requireNonNull(finding.path()),
                requireNonNull(finding.line()),
                finding.severity(),
                finding.agent(),
                finding.security()));
      }
    }
    kept.sort(comparingInt(finding -> judgement.rank(finding.findingId())));
    return new Sifted(kept, suppressions, List.of(route), List.of());
  }

  static String describe(Finding finding) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("findingId", finding.findingId())
        .put("path", finding.path())
        .put("line", finding.line())
        .put("severity", finding.severity().name())
        .put("quote", finding.quote())
        .put("title", finding.title())
        .put("body", finding.body())
        .toString();
  }
}
