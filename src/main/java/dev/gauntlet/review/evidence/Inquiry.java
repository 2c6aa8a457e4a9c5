package dev.gauntlet.review.evidence;

import dev.gauntlet.checks.coverage.LineCoverage;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Evidence;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Scope;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.settings.Limits;
import dev.gauntlet.settings.RepositorySettings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers the evidence that needs nothing run, CI and coverage, while a review goes on. */
public final class Inquiry implements AutoCloseable {
  private final Change change;
  private final Limits limits;
  private final Optional<LineCoverage> given;
  private final ExecutorService thread = Executors.newVirtualThreadPerTaskExecutor();
  private final Optional<Future<Observed>> reading;

  /** What becomes of added lines that no test runs. */
  public enum Uncovered {
    LISTED,
    FINDINGS;

    public static Uncovered in(String verb) {
      return verb.equals("audit") ? FINDINGS : LISTED;
    }
  }

  /** Starts to read CI. Coverage that is {@code given} takes the place of CI's. */
  public Inquiry(Change change, Limits limits, Optional<Ci> ci, Optional<LineCoverage> given) {
    this.change = change;
    this.limits = limits;
    this.given = given;
    reading = ci.map(it -> thread.submit(() -> new Observed(change).read(it, this::files)));
  }

  /** {@code result} with what is known now in place of what it had. */
  public Result addTo(
      Result result, Memory memory, RepositorySettings settings, Uncovered uncovered) {
    var observed = reading.map(Interrupts::await);
    var told =
        observed
            .map(it ->
                add(it.evidence(Recognition.ids(result, Check.Source.OBSERVED)), result, memory))
            .orElse(result);
    var measured =
        given
            .map(coverage -> patch(result, coverage, _ -> false))
            .or(() ->
                observed
                    .filter(it -> !it.coverage().paths().isEmpty())
                    .map(it -> patch(result, it.coverage(), it::mayHaveShifted)));
    var findings =
        measured.stream()
            .filter(_ -> uncovered == Uncovered.FINDINGS)
            .flatMap(patch -> patch.findings(Recognition.ids(told, Check.Source.COVERAGE)).stream())
            .map(finding -> finding.withFolded(!finding.severity().isAtLeast(settings.floor())))
            .toList();
    return add(
        new Evidence(
            Check.Source.COVERAGE, measured.map(PatchCoverage::check).stream().toList(), findings),
        told,
        memory);
  }

  /** Whether CI was out of reach in a way that may pass. */
  public boolean metOutage() {
    return troubles().filter(Troubles::mayPass).isPresent();
  }

  /** A failure to read CI again takes away no finding that it showed before. */
  private Result add(Evidence evidence, Result result, Memory memory) {
    var earlier =
        result.findings().stream()
            .filter(finding ->
                finding.agent().equals(evidence.source().word())
                    && troubles().filter(Troubles::failed).isPresent());
    var findings = new LinkedHashMap<String, Finding>();
    Stream.concat(evidence.findings().stream(), earlier)
        .forEach(finding -> findings.putIfAbsent(finding.findingId(), finding));
    return Recognition.add(
        new Evidence(evidence.source(), evidence.checks(), List.copyOf(findings.values())),
        result,
        memory);
  }

  private Optional<Troubles> troubles() {
    return reading.map(Interrupts::await).map(Observed::troubles);
  }

  private PatchCoverage patch(
      Result result, LineCoverage coverage, Predicate<ChangedFile> shifted) {
    var excluded =
        result.scope().filesExcluded().stream().map(Scope.Entry::path).collect(Collectors.toSet());
    return new PatchCoverage(
        change,
        files().stream().filter(file -> !excluded.contains(file.path())).toList(),
        coverage,
        shifted);
  }

  private List<ChangedFile> files() {
    return change.repository().diff(change.base(), change.head(), limits);
  }

  @Override
  public void close() {
    thread.shutdownNow();
    thread.close();
  }
}
