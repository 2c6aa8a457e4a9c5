package dev.gauntlet.store;

import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Worded;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The numbers behind the overview. */
public final class Figures {
  private static final long DAY_MILLIS = 86_400_000;

  private final Jdbi jdbi;

  public Figures(Database database) {
    this.jdbi = database.jdbi();
  }

  public enum Kind implements Worded {
    ALL("1 = 1"),
    REVIEWS("verb <> 'trial'"),
    TRIALS("verb = 'trial'");

    private final String condition;

    Kind(String condition) {
      this.condition = condition;
    }
  }

  public record Selection(Reach reach, Kind kind, Instant since) {
    private String condition() {
      return Reach.condition(reach, "repository_id") + " and " + kind.condition;
    }
  }

  /**
   * A run that has a result or has used tokens. Its {@code cost} is absent where it has no price.
   *
   * @param isReview false for an acceptance, a run with no result, and a try that a retry has
   *     replaced
   */
  public record Counted(
      long repositoryId,
      String fullName,
      boolean isReview,
      boolean incomplete,
      long latencyMs,
      long tokens,
      @Nullable Double cost) {}

  /** So many findings were first raised on one day, and have had the same fate. */
  public record Raised(
      long repositoryId,
      LocalDate day,
      Finding.State state,
      FindingMarks.@Nullable Kind mark,
      int count) {}

  /** The oldest first. */
  public List<Counted> runs(Selection selection) {
    return jdbi.withHandle(handle ->
        handle
            .select(
                "select repository_id, full_name, incomplete, ended_at - asked_at, tokens, cost,"
                    + " verdict is not null and verb <> 'accept' and "
                    + Runs.STANDS
                    + " from runs u where (verdict is not null or tokens > 0) and asked_at >= ? and"
                    + " "
                    + selection.condition()
                    + " order by id",
                selection.since.toEpochMilli())
            .map((row, _) ->
                new Counted(
                    row.getLong(1),
                    row.getString(2),
                    row.getBoolean(7),
                    row.getBoolean(3),
                    Math.max(0, row.getLong(4)),
                    row.getLong(5),
                    row.getObject(6) == null ? null : row.getDouble(6)))
            .list());
  }

  public List<Raised> findings(Selection selection) {
    var query =
        "select repository_id, raised_at / %d, state, mark, count(*) from findings where raised_at >= ? and %s group by 1, 2, 3, 4"
            .formatted(DAY_MILLIS, selection.condition());
    return jdbi.withHandle(handle ->
        handle
            .select(query, selection.since.toEpochMilli())
            .map((row, _) ->
                new Raised(
                    row.getLong(1),
                    LocalDate.ofEpochDay(row.getLong(2)),
                    Finding.State.valueOf(row.getString(3).toUpperCase(Locale.ROOT)),
                    row.getString(4) == null ? null : FindingMarks.Kind.valueOf(row.getString(4)),
                    row.getInt(5)))
            .list());
  }
}
