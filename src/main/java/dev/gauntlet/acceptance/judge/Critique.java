package dev.gauntlet.acceptance.judge;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.result.Acceptance;
import dev.gauntlet.review.context.Lookup;
import dev.gauntlet.review.procedure.Prompts;
import dev.gauntlet.secrets.Secrets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A critic's answer. */
record Critique(List<Opinion> criteria, @Nullable List<Lookup> lookups) {
  static final AnswerFormat<Critique> FORMAT =
      AnswerFormat.of("critique", Prompts.schema("critique.json"), Critique.class);

  record Opinion(
      String id, List<String> evidence, Acceptance.Outcome status, @Nullable String gap) {
    boolean cites(String path) {
      var name = path.substring(path.lastIndexOf('/') + 1);
      return evidence.stream().anyMatch(line -> line.contains(name));
    }

    List<String> observed() {
      return evidence.stream().filter(line -> !line.isBlank()).map(Secrets::mask).toList();
    }
  }

  List<Lookup> wanted() {
    return requireNonNullElse(lookups, List.of());
  }

  /** Of several opinions on one criterion, the least favourable stands. */
  private Optional<Opinion> on(Criterion criterion) {
    return criteria.stream()
        .filter(opinion -> opinion.id.equals(criterion.id()))
        .max(
            comparing((Opinion opinion) -> opinion.status == Acceptance.Outcome.FAIL)
                .thenComparing(Opinion::status));
  }

  /** A pass must cite one of {@code files}, by its name at least. */
  Acceptance.Ruling ruling(Criterion criterion, List<String> files) {
    return on(criterion)
        .map(opinion -> {
          var evidence =
              Stream.concat(
                      opinion.observed().stream(),
                      Stream.ofNullable(opinion.gap)
                          .filter(gap -> !gap.isBlank())
                          .map(Secrets::mask))
                  .toList();
          if (evidence.isEmpty()) {
            return criterion.unverified("The critic gave no evidence.");
          }
          return opinion.status == Acceptance.Outcome.PASS
                  && files.stream().noneMatch(opinion::cites)
              ? criterion.unverified(
                  "The critic gave no evidence from any file: " + String.join(" ", evidence))
              : criterion.ruled(opinion.status, evidence);
        })
        .orElseGet(() -> criterion.unverified("The critic's answer left it out."));
  }

  List<String> flaws(List<Criterion> asked) {
    return !wanted().isEmpty()
        ? List.of()
        : asked.stream()
            .filter(criterion ->
                on(criterion)
                    .filter(opinion ->
                        opinion.status == Acceptance.Outcome.UNVERIFIED
                            || !opinion.observed().isEmpty())
                    .isEmpty())
            .map(criterion -> "It has no status with evidence for " + criterion.id() + ".")
            .toList();
  }
}
