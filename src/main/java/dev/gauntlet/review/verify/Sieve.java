package dev.gauntlet.review.verify;

import static java.util.Comparator.comparing;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.result.Decline;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Suppression;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.anchor.Candidate;
import dev.gauntlet.review.ask.Reply;
import dev.gauntlet.review.batch.Part;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.memory.Course;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.Route;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides which candidates the verifier must see, and applies its rulings, new and remembered. */
public final class Sieve {
  private static final int MOST_UNVERIFIED_NOTES = 3;

  private final Verifier verifier;
  private final Memory memory;
  private final Plan plan;

  public Sieve(Verifier verifier, Memory memory, Plan plan) {
    this.verifier = verifier;
    this.memory = memory;
    this.plan = plan;
  }

  /** What stands, the most important first; and who answered, or why nobody did. */
  public record Sifted(
      List<Finding> findings, List<Course.Drop> drops, List<Route> routes, List<String> failures) {
    public static Sifted unsifted(List<Candidate> candidates) {
      return new Sifted(
          candidates.stream().map(Candidate::finding).toList(), List.of(), List.of(), List.of());
    }

    public boolean wasDue() {
      return !routes.isEmpty() || !failures.isEmpty();
    }
  }

  /**
   * Asks only about what has no ruling that still holds.
   *
   * @param declined these are not asked about, but their duplicates stay dropped
   * @param news what was read afresh; any of it may have fixed an open finding
   */
  public Sifted sift(
      List<Candidate> candidates,
      List<Candidate> declined,
      List<Part> news,
      Consumer<String> progress) {
    var keys = candidates.stream().collect(toMap(Candidate::id, verifier::keyOf));
    var rulings = rememberedFor(keys.values(), declined);
    var edited = news.stream().map(Part::path).collect(toSet());
    Predicate<Candidate> toRecheck =
        candidate ->
            candidate.finding().state() == Finding.State.OPEN
                && (candidate.finding().folded()
                    ? edited.contains(candidate.finding().path())
                    : !news.isEmpty());
    var due = isDue(candidates);
    var pending =
        candidates.stream()
            .filter(
                toRecheck.or(candidate -> due && !rulings.containsKey(keys.get(candidate.id()))))
            .toList();
    pending.forEach(candidate -> rulings.remove(keys.get(candidate.id())));

    var routes = new ArrayList<Route>(rulings.isEmpty() ? List.of() : List.of(verifier.route()));
    var failures = new ArrayList<String>();
    if (!pending.isEmpty()) {
      progress.accept("Verifying " + Wording.count(pending.size(), "candidate"));
      var relevantNews = pending.stream().anyMatch(toRecheck) ? news : List.<Part>of();
      for (var hearing : verifier.hear(pending, keys, relevantNews, precedents())) {
        memory.remember(hearing.rulings());
        rulings.putAll(hearing.rulings());
        switch (hearing.reply()) {
          case Reply.Given<Judgement> given -> routes.add(given.route());
          case Reply.Failed<Judgement> failed -> failures.add(failed.cause());
        }
      }
    }
    return apply(
        candidates,
        keys,
        rulings,
        pending.stream().map(Candidate::id).collect(toSet()),
        routes,
        failures);
  }

  /** A duplicate stays dropped only while the candidate that stands for it is still there. */
  private Map<String, Ruling> rememberedFor(Collection<String> keys, List<Candidate> declined) {
    var originals =
        Stream.concat(keys.stream(), declined.stream().map(verifier::keyOf)).collect(toSet());
    var rulings = new HashMap<>(memory.recall(keys, Ruling.class));
    rulings
        .values()
        .removeIf(ruling ->
            !verifier.stillHolds(ruling)
                || ruling.original().filter(not(originals::contains)).isPresent());
    return rulings;
  }

  private boolean isDue(List<Candidate> candidates) {
    return verifier.grounds().needHearing()
        || candidates.size() > (plan.depth() == Depth.FULL ? 0 : MOST_UNVERIFIED_NOTES)
        || candidates.stream().anyMatch(candidate -> candidate.finding().blocks());
  }

  private List<Decline> precedents() {
    return Stream.concat(memory.declines().stream(), memory.precedents().stream())
        .distinct()
        .filter(decline -> !plan.settings().ignores(decline.path()))
        .toList();
  }

  private Sifted apply(
      List<Candidate> candidates,
      Map<String, String> keys,
      Map<String, Ruling> rulings,
      Set<String> asked,
      List<Route> routes,
      List<String> failures) {
    var idByKey =
        candidates.stream()
            .collect(
                toMap(candidate -> keys.get(candidate.id()), Candidate::id, (first, _) -> first));
    var kept = new ArrayList<Map.Entry<Integer, Finding>>();
    var drops = new ArrayList<Course.Drop>();
    var outside = new HashSet<String>();
    for (var candidate : candidates) {
      var finding = candidate.finding();
      var ruling = rulings.get(keys.get(candidate.id()));
      if (ruling == null) {
        var verification =
            asked.contains(candidate.id())
                ? Finding.Verification.UNVERIFIED
                : finding.verification();
        kept.add(
            Map.entry(
                Integer.MAX_VALUE,
                finding.judged(finding.severity(), verification, finding.folded())));
      } else if (ruling.dropped() == null) {
        kept.add(Map.entry(ruling.rank(), ruling.grade(finding)));
        if (ruling.gap() != null) {
          outside.add(candidate.id());
        }
      } else {
        var dropped = ruling.dropped();
        drops.add(
            new Course.Drop(
                finding,
                Suppression.of(finding, dropped.reason(), dropped.adr(), dropped.failureModel()),
                ruling.original().map(idByKey::get),
                dropped.refuted()));
      }
    }
    var ranked = kept.stream().sorted(Map.Entry.comparingByKey()).map(Map.Entry::getValue).toList();
    var repeats =
        repeats(
            ranked,
            finding ->
                outside.contains(finding.findingId())
                    ? Optional.of("what lies outside the failure model")
                    : verifier.grounds().soleSubjectOf(finding));
    drops.addAll(repeats);
    return new Sifted(
        ranked.stream()
            .filter(finding -> repeats.stream().noneMatch(drop -> drop.finding().equals(finding)))
            .toList(),
        drops,
        routes,
        failures);
  }

  /** Of the findings about a subject that gets just one, all but the gravest. */
  private static List<Course.Drop> repeats(
      List<Finding> ranked, Function<Finding, Optional<String>> subjectOf) {
    var firsts = new HashMap<String, Finding>();
    var repeats = new ArrayList<Course.Drop>();
    for (var finding : ranked.stream().sorted(comparing(Finding::severity)).toList()) {
      subjectOf
          .apply(finding)
          .ifPresent(subject -> {
            var first = firsts.putIfAbsent(subject, finding);
            if (first != null) {
              var reason = "One finding covers %s: %s".formatted(subject, first.title());
              repeats.add(
                  new Course.Drop(
                      finding,
                      Suppression.of(finding, reason),
                      Optional.of(first.findingId()),
                      false));
            }
          });
    }
    return repeats;
  }
}
