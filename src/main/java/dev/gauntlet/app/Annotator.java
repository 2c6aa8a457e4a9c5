package dev.gauntlet.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.github.CheckRuns;
import dev.gauntlet.github.GitHubException;
import dev.gauntlet.report.Annotations;
import dev.gauntlet.report.Annotations.Annotation;
import dev.gauntlet.report.Audience;
import dev.gauntlet.report.CheckReport;
import dev.gauntlet.result.Result;
import dev.gauntlet.store.SentAnnotations;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends each annotation of a check run once: GitHub appends them, and can remove none. */
public record Annotator(SentAnnotations sent) {
  private static final Logger log = LoggerFactory.getLogger(Annotator.class);

  void annotate(CheckRuns runs, long id, Result result, Audience audience) {
    // They arrive in order, so GitHub's count tells how far a try came whose answer was lost.
    var tried = sent.of(id);
    var landed =
        tried.isEmpty()
            ? tried
            : tried.stream().limit(runs.annotationsOn(result.head(), id)).toList();
    var known = Set.copyOf(landed);
    var missing =
        Annotations.of(result, audience).stream()
            .filter(note -> !known.contains(markOf(note)))
            .toList();
    sent.save(id, Stream.concat(landed.stream(), missing.stream().map(Annotator::markOf)).toList());
    try {
      runs.annotate(id, CheckReport.of(result, audience), missing);
    } catch (GitHubException e) {
      if (e.status() != 422) {
        throw e;
      }
      log.warn("Check run {} lacks annotations: {}", id, e.getMessage());
    }
  }

  private static String markOf(Annotation note) {
    return UUID.nameUUIDFromBytes(
            (note.path() + "\0" + note.startLine() + "\0" + note.title()).getBytes(UTF_8))
        .toString();
  }
}
