package dev.gauntlet.review.verify;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.result.Finding;
import dev.gauntlet.review.context.Passage;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.Resources;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The verifier's answer. */
record Judgement(List<Drop> dropped, List<String> order, @Nullable List<String> minor) {
  static final String SCHEMA = Resources.read("answers/verification.json");
  static final AnswerFormat<Judgement> FORMAT =
      AnswerFormat.of("verification", SCHEMA, Judgement.class);

  record Drop(
      String findingId, String reason, @Nullable String duplicateOf, @Nullable String settledBy) {}

  /**
   * The ruling on each finding, by its key.
   *
   * @param keys those of the findings, by id
   */
  Map<String, Ruling> rulings(
      List<Finding> findings, Map<String, String> keys, List<Passage> shown) {
    var drops = validDrops(findings.stream().map(Finding::findingId).collect(toSet()));
    // Merging duplicates must not lower a blocker.
    var worst =
        findings.stream()
            .collect(
                toMap(
                    finding -> survivorOf(finding.findingId(), drops),
                    Finding::severity,
                    (one, other) -> one.isAtLeast(other) ? one : other));
    var rulings = new HashMap<String, Ruling>();
    for (var finding : findings) {
      var id = finding.findingId();
      var drop = drops.get(id);
      var survivor = survivorOf(id, drops);
      var severity = requireNonNull(worst.get(survivor));
      rulings.put(
          keys.get(id),
          drop == null
              ? new Ruling(null, null, false, severity, isMinor(id), rank(id), List.of())
              : new Ruling(
                  Secrets.mask(drop.reason),
                  survivor.equals(id) ? null : keys.get(survivor),
                  survivor.equals(id) && requireNonNullElse(drop.settledBy, "").isBlank(),
                  severity,
                  false,
                  rank(id),
                  survivor.equals(id) ? shown : List.of()));
    }
    return rulings;
  }

  /** The drops that count: each has a reason, and no set of duplicates loses all of its members. */
  private Map<String, Drop> validDrops(Set<String> ids) {
    var drops = new LinkedHashMap<String, Drop>();
    for (var drop : dropped) {
      var original = drop.duplicateOf();
      var dangling =
          original != null
              && !original.isBlank()
              && (!ids.contains(original) || survivorOf(original, drops).equals(drop.findingId()));
      if (ids.contains(drop.findingId()) && !drop.reason().isBlank() && !dangling) {
        drops.putIfAbsent(drop.findingId(), drop);
      }
    }
    return drops;
  }

  /** The end of the chain of duplicates that starts at {@code id}. */
  private static String survivorOf(String id, Map<String, Drop> drops) {
    var drop = drops.get(id);
    return drop == null || drop.duplicateOf() == null || drop.duplicateOf().isBlank()
        ? id
        : survivorOf(drop.duplicateOf(), drops);
  }

  private int rank(String id) {
    return order.contains(id) ? order.indexOf(id) : order.size();
  }

  private boolean isMinor(String id) {
    return minor != null && minor.contains(id);
  }
}
