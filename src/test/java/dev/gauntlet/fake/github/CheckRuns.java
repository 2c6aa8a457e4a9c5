package dev.gauntlet.fake.github;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The check runs of one repository. */
final class CheckRuns {
  /** The parts of a run that the API shows and {@link CheckRun} leaves out. */
  record Details(Instant started, Instant updated, @Nullable String url, @Nullable String text) {}

  private final Map<Long, CheckRun> runs = new LinkedHashMap<>();
  private final Map<Long, Details> details = new HashMap<>();

  synchronized CheckRun create(JsonNode request) {
    var name = request.path("name").asText("");
    Refusal.unless(!name.isBlank(), "name is required");
    var now = Instant.now();
    return store(
        new CheckRun(
            Ids.next(),
            name,
            request.path("head_sha").asText(),
            "",
            "queued",
            null,
            null,
            null,
            List.of(),
            List.of(),
            Map.of()),
        new Details(now, now, null, null),
        request);
  }

  synchronized CheckRun update(long id, JsonNode request) {
    if (!runs.containsKey(id)) {
      throw Refusal.notFound();
    }
    return store(runs.get(id), details.get(id), request);
  }

  private CheckRun store(CheckRun old, Details oldDetails, JsonNode request) {
    CheckRunLimits.enforce(request);
    var conclusion = request.path("conclusion").asText(old.conclusion());
    // A conclusion completes a run, and nothing reopens it.
    var status = conclusion == null ? request.path("status").asText(old.status()) : "completed";
    Refusal.unless(
        conclusion != null || !(status.equals("completed") || request.hasNonNull("completed_at")),
        "conclusion is required to complete a check run");
    var statuses = new ArrayList<>(old.statuses());
    if (statuses.isEmpty() || !status.equals(old.status())) {
      statuses.add(status);
    }
    var output = request.path("output");
    var run =
        new CheckRun(
            old.id(),
            request.path("name").asText(old.name()),
            old.headSha(),
            request.path("external_id").asText(old.externalId()),
            status,
            conclusion,
            output.path("title").asText(old.title()),
            output.path("summary").asText(old.summary()),
            List.copyOf(statuses),
            Stream.concat(old.annotations().stream(), output.path("annotations").valueStream())
                .toList(),
            request.has("actions")
                ? request
                    .get("actions")
                    .valueStream()
                    .collect(
                        toMap(
                            it -> it.get("label").asText(),
                            it -> it.get("identifier").asText(),
                            (first, _) -> first))
                : old.buttons());
    runs.put(run.id(), run);
    details.put(
        run.id(),
        new Details(
            oldDetails.started(),
            Instant.now(),
            request.path("details_url").asText(oldDetails.url()),
            output.path("text").asText(oldDetails.text())));
    notifyAll();
    return run;
  }

  synchronized Details detailsOf(CheckRun run) {
    return details.get(run.id());
  }

  /** In order of creation. */
  synchronized List<CheckRun> on(Collection<String> commits) {
    return runs.values().stream().filter(run -> commits.contains(run.headSha())).toList();
  }

  /** The first run that is {@code wanted}, as soon as there is one. */
  synchronized Optional<CheckRun> await(Predicate<CheckRun> wanted, Duration patience) {
    var deadline = System.nanoTime() + patience.toNanos();
    while (true) {
      var found = runs.values().stream().filter(wanted).findFirst();
      var left = deadline - System.nanoTime();
      if (found.isPresent() || left <= 0) {
        return found;
      }
      try {
        TimeUnit.NANOSECONDS.timedWait(this, left);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException("Interrupted while waiting for a check run", e);
      }
    }
  }
}
