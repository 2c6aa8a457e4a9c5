package dev.gauntlet.review.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.git.Checkout;
import dev.gauntlet.result.Audit;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Evidence;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditorTest {
  @Test
  void evidenceSaysWhetherTheBranchIsGreen(@TempDir Path folder) {
    var repository = ScratchRepository.in(folder).branch().write("a.rb", "a = 1\n").commit("Add");
    var operator = OperatorSettings.from(new Environment(Map.of()));
    var base = repository.git("rev-parse", "main");
    try (var opened = Checkout.at(folder).repository()) {
      Function<Check.Outcome, Audit.Precondition.Status> green =
          outcome ->
              new Auditor(
                      new Change(opened, base, base, repository.git("rev-parse", "HEAD"), ""),
                      new Plan(operator.defaults(), Depth.SMALLEST, ""),
                      new Request(Set.of(), Set.of(), false, HuntWish.UNSAID),
                      operator,
                      _ -> Memory.NONE,
                      Allowance.UNLIMITED)
                  .run(
                      found ->
                          found.with(
                              new Evidence(
                                  Check.Source.OBSERVED,
                                  List.of(new Check("rspec", outcome, Check.Source.OBSERVED, null)),
                                  List.of())),
                      Optional.empty(),
                      Arbiter.UNATTENDED,
                      _ -> {})
                  .audit()
                  .preconditions()
                  .getLast()
                  .status();

      assertThat(
              Stream.of(Check.Outcome.PASS, Check.Outcome.FAIL, Check.Outcome.PENDING).map(green))
          .extracting(Audit.Precondition.Status::word)
          .containsExactly("met", "unmet", "unknown");
    }
  }
}
