package dev.gauntlet.store;

import java.util.List;
import org.jdbi.v3.core.Jdbi;

/** A mark for each annotation of a check run, written down in order before it is sent. */
public final class SentAnnotations {
  private final Jdbi jdbi;

  public SentAnnotations(Database database) {
    this.jdbi = database.jdbi();
  }

  public List<String> of(long checkRunId) {
    return jdbi.withHandle(handle ->
            handle
                .select("select sent from annotations where check_run_id = ?", checkRunId)
                .mapTo(String.class)
                .findOne())
        .map(Columns::texts)
        .orElse(List.of());
  }

  public void save(long checkRunId, List<String> marks) {
    jdbi.useHandle(handle ->
        handle.execute(
            "insert into annotations values (?, ?) on conflict (check_run_id) do update set sent ="
                + " excluded.sent",
            checkRunId,
            Columns.json(marks)));
  }
}
