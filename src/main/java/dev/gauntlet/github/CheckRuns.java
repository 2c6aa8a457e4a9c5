package dev.gauntlet.github;

import static dev.gauntlet.github.GitHubException.attempt;

import dev.gauntlet.report.Annotations.Annotation;
import dev.gauntlet.report.Audience;
import dev.gauntlet.report.CheckReport;
import dev.gauntlet.result.Result;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.kohsuke.github.GHCheckRun;
import org.kohsuke.github.GHCheckRunBuilder;
import org.kohsuke.github.GHRepository;

/** The only thing that Gauntlet writes. It concludes success or neutral, so it never blocks. */
public final class CheckRuns {
  /** The identifier of the button on a completed run. */
  public static final String FULL_REVIEW = "full";

  private static final int ANNOTATIONS_A_REQUEST = 50;

  private final GHRepository repository;

  CheckRuns(GHRepository repository) {
    this.repository = repository;
  }

  /** Identifies one run before GitHub has given it an id. */
  public record Key(String name, String head, String externalId) {}

  public long start(Key key, int pullRequest, Optional<URI> details) {
    return attempt(
        "create the check run",
        () ->
            repository
                .createCheckRun(key.name, key.head)
                .withExternalID(key.externalId)
                .withDetailsURL(details.map(URI::toString).orElse(null))
                .withStatus(GHCheckRun.Status.IN_PROGRESS)
                .add(
                    new GHCheckRunBuilder.Output(
                        "Reviewing",
                        "Gauntlet is reading pull request #%d. Its check is advisory and never blocks a merge."
                            .formatted(pullRequest)))
                .create()
                .getId());
  }

  /** The run of an earlier {@link #start} whose answer may have been lost. */
  public Optional<Long> find(Key key) {
    return on(key.head)
        .filter(run -> key.externalId.equals(run.getExternalId()))
        .map(GHCheckRun::getId)
        .findFirst();
  }

  public List<Long> inProgress(String head, String externalId) {
    return on(head)
        .filter(run ->
            externalId.equals(run.getExternalId())
                && run.getStatus() != GHCheckRun.Status.COMPLETED)
        .map(GHCheckRun::getId)
        .toList();
  }

  public int annotationsOn(String head, long id) {
    return on(head)
        .filter(run -> run.getId() == id)
        .mapToInt(run -> run.getOutput().getAnnotationsCount())
        .sum();
  }

  /** Appends them in order. GitHub takes none without a title and a summary. */
  public void annotate(long id, CheckReport report, List<Annotation> annotations) {
    for (var batch :
        annotations.stream().gather(Gatherers.windowFixed(ANNOTATIONS_A_REQUEST)).toList()) {
      var output = outputOf(report);
      batch.forEach(note ->
          output.add(
              new GHCheckRunBuilder.Annotation(
                      note.path(),
                      note.startLine(),
                      note.endLine(),
                      GHCheckRun.AnnotationLevel.valueOf(note.level().name()),
                      note.message())
                  .withTitle(note.title())));
      attempt("annotate the check run", () -> repository.updateCheckRun(id).add(output).create());
    }
  }

  public void complete(long id, Result result, Audience audience) {
    try {
      complete(id, CheckReport.of(result, audience));
    } catch (GitHubException e) {
      if (e.status() != 422) {
        throw e;
      }
      complete(id, CheckReport.brief(result));
    }
  }

  public void complete(long id, CheckReport report) {
    attempt(
        "complete the check run",
        () ->
            repository
                .updateCheckRun(id)
                .withStatus(GHCheckRun.Status.COMPLETED)
                .withConclusion(
                    report.success()
                        ? GHCheckRun.Conclusion.SUCCESS
                        : GHCheckRun.Conclusion.NEUTRAL)
                .add(outputOf(report))
                .add(
                    new GHCheckRunBuilder.Action(
                        "Full review", "Every persona reads the change afresh", FULL_REVIEW))
                .create());
  }

  private Stream<GHCheckRun> on(String head) {
    return attempt(
        "list the check runs",
        () -> repository.getCheckRuns(head, Map.of("filter", "all")).withPageSize(100).toList())
        .stream();
  }

  private static GHCheckRunBuilder.Output outputOf(CheckReport report) {
    return new GHCheckRunBuilder.Output(report.title(), report.summary());
  }
}
