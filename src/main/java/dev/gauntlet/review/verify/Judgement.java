package dev.gauntlet.review.verify;

import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.settings.Resources;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The verifier's answer. */
record Judgement(List<Drop> dropped, List<String> order, @Nullable List<String> minor) {
  static final AnswerFormat<Judgement> FORMAT =
      AnswerFormat.of("verification", Resources.read("answers/verification.json"), Judgement.class);

  record Drop(String findingId, String reason, @Nullable String duplicateOf) {}

  /** The drops that count: each has a reason, and no set of duplicates loses all of its members. */
  Map<String, Drop> validDrops(Set<String> ids) {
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
  static String survivorOf(String id, Map<String, Drop> drops) {
    var drop = drops.get(id);
    return drop == null || drop.duplicateOf() == null || drop.duplicateOf().isBlank()
        ? id
        : survivorOf(drop.duplicateOf(), drops);
  }

  int rank(String id) {
    return order.contains(id) ? order.indexOf(id) : order.size();
  }

  boolean isMinor(String id) {
    return minor != null && minor.contains(id);
  }
}
