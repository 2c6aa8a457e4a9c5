package dev.gauntlet.acceptance.suite;

import dev.gauntlet.acceptance.contract.Criterion;
import dev.gauntlet.acceptance.contract.Expectation;
import dev.gauntlet.acceptance.contract.Harness;
import dev.gauntlet.acceptance.contract.Proof;
import dev.gauntlet.acceptance.judge.Gate;
import dev.gauntlet.acceptance.judge.Rulings;
import dev.gauntlet.checks.sandbox.Workspace;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Runs a specification's tests on the base, on the head, and with the head's tests over the base.
 */
public final class SuiteGate implements Gate {
  private final Bench bench;
  private final Map<List<Object>, Stage.Tested> bases = new ConcurrentHashMap<>();

  public SuiteGate(Bench bench) {
    this.bench = bench;
  }

  @Override
  public boolean decides(Proof proof) {
    return proof instanceof Proof.Tested;
  }

  @Override
  public Optional<String> obstacle(Proof proof) {
    return bench.obstacle(((Proof.Tested) proof).harness());
  }

  @Override
  public Rulings judge(List<Criterion> criteria, Change candidate, Rulings soFar) {
    var proofs = criteria.stream().map(criterion -> (Proof.Tested) criterion.proof()).toList();
    var harness = proofs.getFirst().harness();
    var changed = candidate.paths();
    var tests = changed.stream().filter(harness.acceptance().files().rooted()).toList();
    var base =
        bases.computeIfAbsent(
            List.of(harness, candidate.base()),
            _ -> on(harness, candidate, candidate.base(), true));
    var isRed = proofs.stream().anyMatch(proof -> proof.expectation() instanceof Expectation.Red);
    var head = changed.isEmpty() ? base : on(harness, candidate, candidate.head(), !isRed);
    var needsOverlay =
        !tests.isEmpty()
            && (isRed
                || proofs.stream()
                    .anyMatch(proof -> proof.expectation() instanceof Expectation.Behaviour));
    var overlaid =
        tests.equals(changed) ? head : needsOverlay ? overlaid(harness, candidate, tests) : base;
    var trial = new Trial(base.results(), overlaid.results(), head.results());
    return new Rulings(
        criteria.stream().map(trial::rule).toList(),
        Stream.of(base, overlaid, head).distinct().map(Stage.Tested::check).toList(),
        Stream.concat(bench.caveats(candidate).stream(), limitations(candidate, tests).stream())
            .toList());
  }

  private Stage.Tested on(Harness harness, Change candidate, String tree, boolean mustBuild) {
    try (var stage = bench.stage(harness, candidate, tree)) {
      return stage.test("at " + tree, candidate.repository().paths(tree), mustBuild);
    }
  }

  private Stage.Tested overlaid(Harness harness, Change candidate, List<String> tests) {
    var repository = candidate.repository();
    var headPaths = repository.paths(candidate.head());
    try (var stage = bench.stage(harness, candidate, candidate.base());
        var head = Workspace.of(repository, candidate.head())) {
      var files = stage.workspace().files();
      tests.forEach(files::delete);
      for (var path : tests.stream().filter(Set.copyOf(headPaths)::contains).toList()) {
        Files.move(head.files().root().resolve(path), files.vacate(path));
      }
      return stage.test("on the code of " + candidate.base(), headPaths, false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A report knows a test by its name alone. */
  private static List<String> limitations(Change candidate, List<String> tests) {
    var edited =
        tests.stream()
            .filter(path ->
                candidate.repository().has(candidate.base(), path)
                    && candidate.repository().has(candidate.head(), path))
            .toList();
    return edited.isEmpty()
        ? List.of()
        : List.of(
            "The candidate edits %s. Tests are known by name, so read whether the older ones assert what they did."
                .formatted(Wording.some(edited, 5)));
  }
}
