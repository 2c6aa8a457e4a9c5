package dev.gauntlet.acceptance.judge;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Check;
import java.util.List;
import java.util.stream.Stream;

/** What gates found, what they carried out to find it, and what they could not do. */
public record Rulings(
    List<Acceptance.Ruling> criteria, List<Check> verification, List<String> limitations) {
  public static final Rulings NONE = of(Stream.empty());

  public static Rulings of(Stream<Acceptance.Ruling> criteria) {
    return new Rulings(criteria.toList(), List.of(), List.of());
  }

  public static Rulings of(Acceptance.Ruling ruling) {
    return of(Stream.of(ruling));
  }

  public static Rulings unverified(List<Criterion> criteria, String why) {
    return of(criteria.stream().map(criterion -> criterion.unverified(why)));
  }

  public Rulings plus(Rulings other) {
    return new Rulings(
        Stream.concat(criteria.stream(), other.criteria.stream()).toList(),
        Stream.concat(verification.stream(), other.verification.stream()).toList(),
        Stream.concat(limitations.stream(), other.limitations.stream()).distinct().toList());
  }

  public List<Acceptance.Ruling> failures() {
    return criteria.stream().filter(Acceptance.Ruling::blocks).toList();
  }

  public List<String> failedIds() {
    return failures().stream().map(Acceptance.Ruling::id).toList();
  }
}
