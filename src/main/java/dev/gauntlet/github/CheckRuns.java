package dev.gauntlet.github;

import static dev.gauntlet.github.GitHubException.attempt;

import dev.gauntlet.report.Audience;
import dev.gauntlet.report.CheckReport;
import dev.gauntlet.result.Result;
import java.util.Map;
import java.util.Optional;
import org.kohsuke.github.GHCheckRun;
import org.kohsuke.github.GHCheckRunBuilder;
import org.kohsuke.github.GHRepository;

/** The only thing that Gauntlet writes. It concludes success or neutral, so it never blocks. */
public final class CheckRuns {
  private final GHRepository repository;

  CheckRuns(GHRepository repository) {
    this.repository = repository;
  }

  /** Identifies one run before GitHub has given it an id. */
  public record Key(String name, String head, String externalId) {}

  public long start(Key key) {
    return attempt(
        "create the check run",
        () ->
            repository
                .createCheckRun(key.name, key.head)
                .withExternalID(key.externalId)
                .withStatus(GHCheckRun.Status.IN_PROGRESS)
                .add(
                    new GHCheckRunBuilder.Output(
                        "Reviewing",
                        "Gauntlet is reading this change. Its check is advisory and never blocks a"
                            + " merge."))
                .create()
                .getId());
  }

  /** The run of an earlier {@link #start} whose answer may have been lost. */
  public Optional<Long> find(Key key) {
    return attempt(
            "list the check runs",
            () ->
                repository
                    .getCheckRuns(key.head, Map.of("check_name", key.name, "filter", "all"))
                    .toList())
        .stream()
        .filter(run -> key.externalId.equals(run.getExternalId()))
        .map(GHCheckRun::getId)
        .findFirst();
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

  private void complete(long id, CheckReport report) {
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
                .add(new GHCheckRunBuilder.Output(report.title(), report.summary()))
                .create());
  }
}
