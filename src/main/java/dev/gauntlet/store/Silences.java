package dev.gauntlet.store;

import java.util.Optional;
import org.jdbi.v3.core.Jdbi;

/** The last good value of each repository's {@code silent}. */
public final class Silences {
  private final Jdbi jdbi;

  public Silences(Database database) {
    this.jdbi = database.jdbi();
  }

  public void remember(long repositoryId, String branch, boolean silent) {
    jdbi.useHandle(handle ->
        handle.execute(
            "insert into silence values (?, ?, ?) on conflict (repository_id, branch) do update set"
                + " silent = excluded.silent where silent <> excluded.silent",
            repositoryId,
            branch,
            silent));
  }

  /** Whether either branch last asked for silence; empty where neither was ever read. */
  public Optional<Boolean> recall(long repositoryId, String base, String defaultBranch) {
    return jdbi.withHandle(handle ->
        handle
            .select(
                "select silent from silence where repository_id = ? and branch in (?, ?) order by"
                    + " silent desc",
                repositoryId,
                base,
                defaultBranch)
            .mapTo(Boolean.class)
            .findFirst());
  }
}
