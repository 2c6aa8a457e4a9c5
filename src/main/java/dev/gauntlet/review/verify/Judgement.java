package dev.gauntlet.review.verify;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.result.Decline;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Severity;
import dev.gauntlet.review.context.Passage;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.Resources;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The verifier's answer. */
record Judgement(
    List<Drop> dropped,
    List<String> order,
    @Nullable List<String> minor,
    @Nullable List<Outside> outside,
    @Nullable List<Supersedes> supersedes) {
  static final String SCHEMA = Resources.read("answers/verification.json");
  static final AnswerFormat<Judgement> FORMAT =
      AnswerFormat.of("verification", SCHEMA, Judgement.class);

  /** For where there is an ADR or a failure model. */
  static final AnswerFormat<Judgement> WITH_GRADES =
      AnswerFormat.of(
          "verification",
          SCHEMA.replace(
              "\"minor\":",
              Resources.read("answers/grades.json").replaceAll("^\\{|}\\s*$", "") + ", \"minor\":"),
          Judgement.class);

  record Outside(String findingId, String gap) {}

  record Supersedes(String findingId, String adr, String evidence) {}

  record Drop(
      String findingId, String reason, @Nullable String duplicateOf, @Nullable String settledBy) {
    Drop {
      duplicateOf = duplicateOf == null || duplicateOf.isBlank() ? null : duplicateOf;
    }

    boolean isDuplicate() {
      return duplicateOf != null;
    }
  }

  /**
   * The ruling on each finding, by its key.
   *
   * @param keys those of the findings, by id
   */
  Map<String, Ruling> rulings(
      List<Finding> findings,
      Map<String, String> keys,
      List<Passage> shown,
      Grounds grounds,
      List<Decline> precedents) {
    var byId = findings.stream().collect(toMap(Finding::findingId, finding -> finding));
    Function<Drop, Basis> basis =
        drop -> {
          var finding = requireNonNull(byId.get(drop.findingId));
          if (!drop.isDuplicate()) {
            return grounds.basisOf(drop, finding, precedents);
          }
          // The finding against an entry carries its instances, and never the other way round.
          return grounds.isAgainstTheModel(finding)
                  && !grounds.isAgainstTheModel(requireNonNull(byId.get(drop.duplicateOf)))
              ? new Basis.Unfounded()
              : new Basis.Code();
        };
    var drops = validDrops(byId.keySet(), drop -> !(basis.apply(drop) instanceof Basis.Unfounded));
    // Merging duplicates must not lower a blocker.
    var worst =
        findings.stream()
            .collect(
                toMap(
                    finding -> survivorOf(finding.findingId(), drops),
                    Finding::severity,
                    Severity::atLeast));
    var rulings = new HashMap<String, Ruling>();
    for (var finding : findings) {
      var id = finding.findingId();
      var drop = drops.get(id);
      var survivor = survivorOf(id, drops);
      var severity = requireNonNull(worst.get(survivor));
      rulings.put(
          keys.get(id),
          new Ruling(
              drop == null
                  ? null
                  : dropped(
                      drop,
                      basis.apply(drop),
                      drop.isDuplicate() ? keys.get(survivor) : null,
                      shown),
              severity,
              isMinor(id),
              rank(id),
              grounds.mayBeOutsideTheModel(finding) ? gapOf(id) : null,
              proposalOf(id, grounds)));
    }
    return rulings;
  }

  private static Ruling.Dropped dropped(
      Drop drop, Basis basis, @Nullable String duplicateOf, List<Passage> shown) {
    return new Ruling.Dropped(
        Secrets.mask(drop.reason),
        duplicateOf,
        duplicateOf == null && basis instanceof Basis.Code,
        basis instanceof Basis.Decision(var adr) ? adr : null,
        basis instanceof Basis.Accepted(var entry) ? entry : null,
        duplicateOf == null ? shown : List.of());
  }

  private @Nullable String gapOf(String id) {
    return requireNonNullElse(outside, List.<Outside>of()).stream()
        .filter(each -> each.findingId.equals(id) && !each.gap.isBlank())
        .map(each -> Secrets.mask(each.gap))
        .findFirst()
        .orElse(null);
  }

  private @Nullable String proposalOf(String id, Grounds grounds) {
    return requireNonNullElse(supersedes, List.<Supersedes>of()).stream()
        .filter(each -> each.findingId.equals(id))
        .flatMap(each ->
            grounds
                .consulted(each.adr)
                .map(adr -> adr + ". New evidence: " + Secrets.mask(each.evidence))
                .stream())
        .findFirst()
        .orElse(null);
  }

  /** The drops that count: each has a reason, and no set of duplicates loses all of its members. */
  private Map<String, Drop> validDrops(Set<String> ids, Predicate<Drop> founded) {
    var drops = new LinkedHashMap<String, Drop>();
    for (var drop : dropped) {
      var original = drop.duplicateOf();
      var dangling =
          original != null
              && (!ids.contains(original) || survivorOf(original, drops).equals(drop.findingId()));
      if (ids.contains(drop.findingId())
          && !drop.reason().isBlank()
          && !dangling
          && founded.test(drop)) {
        drops.putIfAbsent(drop.findingId(), drop);
      }
    }
    return drops;
  }

  /** The end of the chain of duplicates that starts at {@code id}. */
  private static String survivorOf(String id, Map<String, Drop> drops) {
    var drop = drops.get(id);
    return drop == null || drop.duplicateOf() == null ? id : survivorOf(drop.duplicateOf(), drops);
  }

  private int rank(String id) {
    return order.contains(id) ? order.indexOf(id) : order.size();
  }

  private boolean isMinor(String id) {
    return minor != null && minor.contains(id);
  }
}
