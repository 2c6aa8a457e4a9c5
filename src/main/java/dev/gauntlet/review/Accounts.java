package dev.gauntlet.review;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Forecast;
import dev.gauntlet.result.Scope;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.review.read.Reading;
import dev.gauntlet.review.scope.Tiers;
import dev.gauntlet.settings.Route;
import dev.gauntlet.settings.Seat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Turns what the reviewers did into the record of it: one row a file, and one a reviewer. */
final class Accounts {
  private Accounts() {}

  static List<Coverage> coverage(Tiers tiers, List<Reading> readings, List<Finding> findings) {
    var rows = new HashMap<String, Coverage>();
    readings.stream()
        .flatMap(reading -> reading.coverage().stream())
        .forEach(row -> rows.merge(row.path(), row, Coverage::with));
    markFindings(rows, findings);
    var all = new TreeMap<>(rows);
    tiers.bulk().stream()
        .flatMap(bulk -> bulk.coverage(path -> requireNonNull(rows.get(path))))
        .forEach(row -> all.put(row.path(), row));
    tiers.unreadable().forEach(row -> all.put(row.path(), row));
    // A detector also finds things outside the sample.
    markFindings(all, findings);
    return List.copyOf(all.values());
  }

  /** The files in scope that were skipped. */
  static Set<String> unread(Tiers tiers, List<Reading> readings) {
    return coverage(tiers, readings, List.of()).stream()
        .filter(row -> !row.wasRead())
        .map(Coverage::path)
        .collect(toSet());
  }

  private static void markFindings(Map<String, Coverage> rows, List<Finding> findings) {
    for (var finding : findings.stream().filter(it -> it.state() != Finding.State.FIXED).toList()) {
      rows.computeIfPresent(
          requireNonNullElse(finding.path(), ""),
          (path, row) -> row.with(new Coverage(path, Coverage.Outcome.FINDING, null)));
    }
  }

  static Forecast.Reviewer planned(Panel.Member member) {
    return new Forecast.Reviewer(
        member.persona().name(),
        member.seat().map(seat -> seat.route().toString()).orElse(null),
        member.seat().flatMap(Seat::alternate).map(Route::toString).orElse(null),
        member.reason(),
        member.paths().size());
  }

  static Scope.Agent agent(Panel.Member member, List<Reading> readings) {
    var routes = new ArrayList<Route>();
    var failures = new ArrayList<String>();
    readings.stream()
        .filter(reading -> reading.member().persona().name().equals(member.persona().name()))
        .forEach(reading -> {
          switch (reading) {
            case Reading.Done done -> routes.add(done.route());
            case Reading.Failed failed -> failures.add(failed.cause());
          }
        });
    return agent(
        member.persona().name(),
        member.seat(),
        Wording.count(member.paths().size(), "file") + ": " + member.reason(),
        routes,
        failures);
  }

  static Scope.Agent agent(
      String persona,
      Optional<Seat> seat,
      String scope,
      List<Route> answered,
      List<String> failures) {
    var planned = seat.map(Seat::route);
    var fellBack = answered.stream().anyMatch(route -> !planned.equals(Optional.of(route)));
    var status =
        !failures.isEmpty()
            ? Scope.Status.FAILED
            : fellBack ? Scope.Status.DEGRADED_TO_FALLBACK : Scope.Status.OK;
    var models =
        (answered.isEmpty() ? planned.stream() : answered.stream())
            .map(Route::toString)
            .distinct()
            .collect(joining(", "));
    var note =
        !failures.isEmpty()
            ? failures.getFirst()
            : fellBack ? planned.orElseThrow() + " failed, so its alternate answered" : null;
    return new Scope.Agent(
        persona,
        planned.map(Route::name).orElse("none"),
        models.isEmpty() ? "none" : models,
        status,
        scope,
        note);
  }

  static Scope scope(Tiers tiers, List<Scope.Agent> agents, int batches, int remembered) {
    var claim =
        "%s to review in full, %d to spot-check and %d excluded."
            .formatted(
                Wording.count(tiers.included().size(), "file"),
                tiers.spotCheck().files().size(),
                tiers.excluded().size());
    var method =
        "Exact checks ran on the added lines of every text file. "
            + whoRead(agents, batches, remembered);
    return new Scope(claim, method, agents, tiers.included(), tiers.excluded(), tiers.spotCheck());
  }

  private static String whoRead(List<Scope.Agent> agents, int batches, int remembered) {
    var answering = agents.stream().filter(agent -> agent.status() != Scope.Status.FAILED).toList();
    if (answering.isEmpty()) {
      return "No reviewer finished.";
    }
    var models = answering.stream().map(Scope.Agent::executionPath).distinct().count();
    var account =
        "%s on %s read the change%s."
            .formatted(
                Wording.count(answering.size(), "reviewer"),
                Wording.count(models, "model"),
                batches == 0 ? "" : " in " + Wording.count(batches, "part"));
    if (remembered > 0) {
      account +=
          " Their readings of %s are remembered, since neither the edits nor the code shown for them changed."
              .formatted(Wording.count(remembered, "file"));
    }
    if (answering.size() > 1 && models == 1) {
      account += " Reviewers on one model are not independent of each other.";
    }
    return account;
  }
}
