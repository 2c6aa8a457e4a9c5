package dev.gauntlet.github;

import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import dev.gauntlet.git.GitException;
import dev.gauntlet.git.Mirrors;
import dev.gauntlet.git.Repository;
import dev.gauntlet.git.Text;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.settings.SettingsFile;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A pull request in the mirror, ready to review. */
public final class FetchedPullRequest implements AutoCloseable {
  /** GitHub moves refs/pull/N/head a moment after it announces a push. */
  private static final RetryPolicy<Object> BRIEFLY =
      RetryPolicy.builder()
          .handle(GitException.class)
          .withBackoff(Duration.ofMillis(500), Duration.ofSeconds(2))
          .withMaxAttempts(4)
          .build();

  private final Mirrors.Fetched fetched;
  private final Repository mirror;
  private final HostedRepository hosted;
  private final PullRequest pull;
  private final String baseTip;

  private FetchedPullRequest(Mirrors.Fetched fetched, HostedRepository hosted, PullRequest pull) {
    this.fetched = fetched;
    this.mirror = fetched.repository();
    this.hosted = hosted;
    this.pull = pull;
    this.baseTip = tip(pull.baseBranch());
  }

  /** A fork's head is fetched from the base repository too. Throws {@link GitException}. */
  public static FetchedPullRequest fetch(
      HostedRepository hosted, PullRequest pull, Mirrors mirrors) {
    var refs =
        List.of(
            "refs/pull/" + pull.number() + "/head",
            ref(pull.baseBranch()),
            ref(hosted.defaultBranch()));
    return Failsafe.with(BRIEFLY)
        .get(() -> {
          var fetched = mirrors.fetch(hosted.remote(), refs);
          var mirror = fetched.repository();
          try {
            if (mirror.commit(pull.head()).isEmpty()) {
              throw new GitException(
                  "the pull request's ref does not lead to its stated head, " + pull.head());
            }
            return new FetchedPullRequest(fetched, hosted, pull);
          } catch (RuntimeException e) {
            mirror.close();
            throw e;
          }
        });
  }

  public SettingsFile settings(RepositorySettings defaults) {
    var file =
        SettingsFile.read(branch(pull.baseBranch()), branch(hosted.defaultBranch()), defaults);
    return file instanceof SettingsFile.Valid
        ? file
        : mirror
            .settingsEdit(
                pull.baseBranch(), baseTip, mirror.mergeBase(baseTip, pull.head()), pull.head())
            .explain(file, defaults);
  }

  /** The files of the base branch or the default branch. */
  public SettingsFile.Branch branch(String name) {
    return mirror.branch(name, name.equals(pull.baseBranch()) ? baseTip : tip(name));
  }

  public Optional<Text> text(String commit, String path) {
    return mirror.text(commit, path);
  }

  public Change change() {
    return change(LinkedIssues.of(pull, hosted));
  }

  /** The change without its linked issues, which only a model has a use for. */
  public Change code() {
    return change(List.of());
  }

  private Change change(List<String> issues) {
    // Once merged, the head is part of the base branch, and would seem to change nothing.
    var from = pull.open() ? baseTip : mirror.commit(pull.recordedBase()).orElse(baseTip);
    return new Change(
        mirror,
        baseTip,
        mirror.mergeBase(from, pull.head()),
        pull.head(),
        pull.title() + "\n\n" + pull.body(),
        issues);
  }

  /** To ask after git has failed. If it was, it is gone now, and another fetch starts afresh. */
  public boolean mirrorWasDamaged() {
    return fetched.wasDamaged().getAsBoolean();
  }

  private String tip(String branch) {
    return mirror
        .commit(Mirrors.localName(ref(branch)))
        .orElseThrow(() -> new GitException("the mirror lacks the branch " + branch));
  }

  private static String ref(String branch) {
    return "refs/heads/" + branch;
  }

  @Override
  public void close() {
    mirror.close();
  }
}
