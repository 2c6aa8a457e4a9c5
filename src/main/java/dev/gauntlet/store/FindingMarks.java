package dev.gauntlet.store;

import dev.gauntlet.result.Worded;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Jdbi;

/** What people made of findings. A mark holds for every run of that pull request and verb. */
public final class FindingMarks {
  private static final String OF_RUN = "repository_id = ? and number = ? and verb = ?";

  private final Jdbi jdbi;

  public FindingMarks(Database database) {
    this.jdbi = database.jdbi();
  }

  public enum Kind implements Worded {
    USEFUL,
    WRONG
  }

  public record Mark(Kind kind, String by) {}

  /** Replaces the finding's mark, or removes it. */
  public void set(Run run, String findingId, Optional<Mark> mark) {
    jdbi.useHandle(handle ->
        handle.execute(
            "update findings set mark = ?, marked_by = ? where finding_id = ? and " + OF_RUN,
            mark.map(it -> it.kind.name()).orElse(null),
            mark.map(Mark::by).orElse(null),
            findingId,
            run.repositoryId(),
            run.number(),
            run.verb()));
  }

  /** By finding id. */
  public Map<String, Mark> of(Run run) {
    return jdbi.withHandle(handle ->
        handle
            .select(
                "select finding_id, mark, marked_by from findings where mark is not null and "
                    + OF_RUN,
                run.repositoryId(),
                run.number(),
                run.verb())
            .map((row, _) ->
                Map.entry(
                    row.getString(1), new Mark(Kind.valueOf(row.getString(2)), row.getString(3))))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }
}
