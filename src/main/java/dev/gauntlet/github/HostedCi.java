package dev.gauntlet.github;

import static java.util.Comparator.comparingLong;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.github.CiClient.Subject;
import dev.gauntlet.model.Failure;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Check.Outcome;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.evidence.Ci;
import dev.gauntlet.secrets.Secrets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** CI as GitHub shows it: check runs, commit statuses, and the runs and artifacts of Actions. */
public final class HostedCi implements Ci {
  private static final int MOST_RUNS = 30;
  private static final Pattern OWN_ID = Pattern.compile("\\d+:[0-9a-f-]{36}");

  /** Other events, such as a comment, are filed under one commit and may well test another. */
  private static final Set<String> TEST_THEIR_COMMIT =
      Set.of("push", "pull_request", "merge_group", "schedule", "workflow_dispatch");

  private final CiClient client;
  private final Map<String, List<JsonNode>> runs = new HashMap<>();

  HostedCi(CiClient client) {
    this.client = client;
  }

  /** Whether a Gauntlet made this check run. The command line knows no App's id to go by. */
  public static boolean isGauntlets(JsonNode checkRun) {
    return checkRun.path("name").asText().startsWith("Gauntlet")
        && OWN_ID.matcher(checkRun.path("external_id").asText()).matches();
  }

  @Override
  public List<Check> checks(String commit, Consumer<Failure> failures) {
    var jobs =
        orNone(() -> client.checkRuns(commit), failures).filter(job -> !isGauntlets(job)).toList();
    var statuses = orNone(() -> client.statuses(commit), failures);
    // A run's jobs speak for it, unless it waits for one to begin or failed without any.
    var shown =
        jobs.stream()
            .map(job -> job.at("/check_suite/id").asText() + outcomeOf(job))
            .collect(Collectors.toSet());
    var silent =
        orNone(() -> runsOn(commit), failures)
            .filter(run -> !shown.contains(run.path("check_suite_id").asText() + outcomeOf(run)));
    return Stream.of(
            jobs.stream().map(HostedCi::ofJob),
            silent.map(HostedCi::ofJob),
            statuses.map(status ->
                check(
                    status.path("context"),
                    outcomeOf(status.path("state").asText()),
                    status.path("description").asText(""))))
        .flatMap(checks -> checks)
        .toList();
  }

  @Override
  public List<Artifact> artifacts(String commit) {
    return runsOn(commit).stream()
        .filter(run ->
            outcomeOf(run) != Outcome.PENDING && !run.path("conclusion").asText().equals("skipped"))
        .filter(run -> TEST_THEIR_COMMIT.contains(run.path("event").asText()))
        .limit(MOST_RUNS)
        .flatMap(this::artifactsOf)
        .toList();
  }

  @Override
  public void download(Artifact artifact, Path file, long mostBytes) {
    client.download(
        new Subject("the artifact " + artifact.name(), "actions"),
        "/actions/artifacts/" + artifact.id() + "/zip",
        file,
        mostBytes);
  }

  private Stream<Artifact> artifactsOf(JsonNode run) {
    var all =
        client.list(
            new Subject("the artifacts", "actions"),
            "/actions/runs/" + run.path("id").asLong() + "/artifacts",
            "artifacts");
    return newest(all, artifact -> artifact.path("name").asText()).stream()
        .filter(artifact -> !artifact.path("expired").asBoolean())
        .map(artifact ->
            new Artifact(
                artifact.path("id").asLong(),
                shown(artifact.path("name").asText()),
                artifact.path("size_in_bytes").asLong(),
                outcomeOf(run) == Outcome.FAIL || outcomeOf(run) == Outcome.TIMEOUT,
                run.path("event").asText().equals("pull_request")));
  }

  /** Asked for once, whatever the answer. */
  private List<JsonNode> runsOn(String commit) {
    if (runs.putIfAbsent(commit, List.of()) == null) {
      var all =
          client.list(
              new Subject("the workflow runs", "actions"),
              "/actions/runs?exclude_pull_requests=true&head_sha=" + commit,
              "workflow_runs");
      runs.put(
          commit,
          newest(all, run -> run.path("workflow_id").asText() + run.path("event").asText()));
    }
    return runs.getOrDefault(commit, List.of());
  }

  static List<JsonNode> newest(List<JsonNode> items, Function<JsonNode, String> kind) {
    var kinds = new HashSet<String>();
    return items.stream()
        .sorted(comparingLong(item -> -item.path("id").asLong()))
        .filter(item -> kinds.add(kind.apply(item)))
        .toList();
  }

  private static Stream<JsonNode> orNone(
      Supplier<List<JsonNode>> listing, Consumer<Failure> failures) {
    try {
      return listing.get().stream();
    } catch (Failure e) {
      failures.accept(e);
      return Stream.empty();
    }
  }

  private static Check ofJob(JsonNode job) {
    var outcome = outcomeOf(job);
    var note =
        switch (outcome) {
          case SKIPPED, NOT_APPLICABLE ->
              "It ended as " + job.path("conclusion").asText().replace('_', ' ') + ".";
          case FAIL -> job.at("/output/title").asText("");
          default -> "";
        };
    return check(job.path("name"), outcome, note);
  }

  private static Outcome outcomeOf(JsonNode job) {
    return job.path("status").asText().equals("completed")
        ? outcomeOf(job.path("conclusion").asText())
        : Outcome.PENDING;
  }

  private static Outcome outcomeOf(String word) {
    return switch (word) {
      case "success" -> Outcome.PASS;
      case "failure", "error", "startup_failure" -> Outcome.FAIL;
      case "timed_out" -> Outcome.TIMEOUT;
      case "pending" -> Outcome.PENDING;
      case "neutral" -> Outcome.NOT_APPLICABLE;
      default -> Outcome.SKIPPED;
    };
  }

  private static Check check(JsonNode name, Outcome outcome, String note) {
    return new Check(
        shown(name.asText("(unnamed)")),
        outcome,
        Check.Source.OBSERVED,
        note.isBlank() ? null : shown(note));
  }

  private static String shown(String text) {
    return Wording.clip(Secrets.mask(text), 200);
  }
}
