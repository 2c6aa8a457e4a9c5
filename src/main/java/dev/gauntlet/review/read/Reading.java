package dev.gauntlet.review.read;

import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Observation;
import dev.gauntlet.review.anchor.Claim;
import dev.gauntlet.review.anchor.Merge;
import dev.gauntlet.review.context.Passage;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.settings.Route;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One reviewer's work on one batch. A reviewer that failed cannot pass for one that found nothing.
 */
public sealed interface Reading {
  Panel.Member member();

  List<Coverage> coverage();

  static Stream<Done> doneIn(List<Reading> readings) {
    return readings.stream().filter(Done.class::isInstance).map(Done.class::cast);
  }

  static List<Merge.Raised> raisedIn(List<Reading> readings) {
    return doneIn(readings)
        .flatMap(done ->
            done.claims.stream()
                .map(claim -> new Merge.Raised(done.member.persona().name(), claim)))
        .toList();
  }

  static List<Observation> observedIn(List<Reading> readings) {
    return doneIn(readings).flatMap(done -> done.observations.stream()).distinct().toList();
  }

  /** {@code grounds} are the passages that were shown for each file. */
  record Done(
      Panel.Member member,
      Route route,
      List<Coverage> coverage,
      List<Claim> claims,
      List<Observation> observations,
      Map<String, List<Passage>> grounds)
      implements Reading {}

  record Failed(Panel.Member member, List<String> paths, String cause) implements Reading {
    @Override
    public List<Coverage> coverage() {
      return paths.stream().map(path -> Coverage.skipped(path, cause)).toList();
    }
  }
}
