package dev.gauntlet.store;

import java.util.Optional;
import org.jdbi.v3.core.Jdbi;

/** The last good value of {@code silent} on each branch. */
public final class Silences {
  private final Jdbi jdbi;

  public Silences(Database database) {
    this.jdbi = database.jdbi();
  }

  public void remember(long repositoryId, String branch, boolean silent) {
    jdbi.useHandle(handle ->
        handle.execute(
            "insert into silence values (?, ?, ?) on conflict (repository_id, branch) do update set"
                + " silent = excluded.silent where silence.silent <> excluded.silent",
            repositoryId,
            branch,
            silent));
  }

  /** Empty where the branch's settings were never read in a sound state. */
  public Optional<Boolean> recall(long repositoryId, String branch) {
    return jdbi.withHandle(handle ->
        handle
            .select(
                "select silent from silence where repository_id = ? and branch = ?",
                repositoryId,
                branch)
            .mapTo(Boolean.class)
            .findOne());
  }
}
