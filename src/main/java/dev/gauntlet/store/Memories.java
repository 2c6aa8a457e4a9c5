package dev.gauntlet.store;

import dev.gauntlet.result.Decline;
import dev.gauntlet.review.memory.History;
import dev.gauntlet.review.memory.Memory;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Gatherers;
import org.jdbi.v3.core.Jdbi;

/** Remembered answers, and the findings and declines of each pull request or branch. */
public final class Memories {
  private static final int MOST_PRECEDENTS = 20;
  private static final int KEYS_A_QUERY = 500;

  private final Jdbi jdbi;
  private final InstantSource clock;

  public Memories(Database database, InstantSource clock) {
    this.jdbi = database.jdbi();
    this.clock = clock;
  }

  /** A pull request or a branch, over all its pushes. */
  public record Topic(String repository, String name) {
    public static Topic pullRequest(long repositoryId, int number) {
      return new Topic(String.valueOf(repositoryId), "pull/" + number);
    }

    public static Topic local(Path gitFolder, String name) {
      return new Topic(gitFolder.toString(), name);
    }
  }

  /** Answers from before {@code notBefore} are not recalled. Each verb has its own history. */
  public Memory of(Topic topic, String verb, Instant notBefore) {
    return new Stored(topic, verb, notBefore);
  }

  /** A later decline of the same finding replaces the earlier. */
  public void decline(Topic topic, Decline decline) {
    jdbi.useHandle(handle ->
        handle.execute(
            "insert into declines values (?, ?, ?, ?, ?, ?, ?, ?) on conflict (repository, topic,"
                + " finding_id) do update set declined_by = excluded.declined_by, reason ="
                + " excluded.reason, declined_at = excluded.declined_at",
            topic.repository,
            topic.name,
            decline.findingId(),
            decline.path(),
            decline.title(),
            decline.by(),
            decline.reason(),
            clock.millis()));
  }

  private final class Stored implements Memory {
    private final Topic topic;
    private final String verb;
    private final Instant notBefore;

    Stored(Topic topic, String verb, Instant notBefore) {
      this.topic = topic;
      this.verb = verb;
      this.notBefore = notBefore;
    }

    @Override
    public <T> Map<String, T> recall(Collection<String> keys, Class<T> type) {
      var known = new HashMap<String, T>();
      for (var some : keys.stream().gather(Gatherers.windowFixed(KEYS_A_QUERY)).toList()) {
        jdbi.useHandle(handle ->
            handle
                .createQuery(
                    "select question, answer from answers where repository = :repository and"
                        + " given_at >= :since and question in (<keys>)")
                .bind("repository", topic.repository)
                .bind("since", notBefore.toEpochMilli())
                .bindList("keys", some)
                .map((row, _) -> Map.entry(row.getString(1), Columns.parse(row.getString(2), type)))
                .forEach(answer -> known.put(answer.getKey(), answer.getValue())));
      }
      return known;
    }

    @Override
    public void remember(Map<String, ?> answers) {
      jdbi.useTransaction(handle -> {
        var batch =
            handle.prepareBatch(
                "insert into answers values (?, ?, ?, ?) on conflict (repository, question) do"
                    + " update set answer = excluded.answer, given_at = excluded.given_at");
        answers.forEach((key, answer) ->
            batch.add(topic.repository, key, Columns.json(answer), clock.millis()));
        batch.execute();
      });
    }

    @Override
    public History history() {
      return load(verb, History.class).orElse(History.NONE);
    }

    @Override
    public void keep(History history) {
      save(verb, history);
    }

    @Override
    public <T> Optional<T> notes(Class<T> type) {
      return load(verb + "/notes", type);
    }

    @Override
    public void keepNotes(Object notes) {
      save(verb + "/notes", notes);
    }

    @Override
    public void decline(Decline decline) {
      Memories.this.decline(topic, decline);
    }

    private <T> Optional<T> load(String name, Class<T> type) {
      return jdbi.withHandle(handle ->
              handle
                  .select(
                      "select history from histories where repository = ? and topic = ? and verb ="
                          + " ?",
                      topic.repository,
                      topic.name,
                      name)
                  .mapTo(String.class)
                  .findOne())
          .map(json -> Columns.parse(json, type));
    }

    private void save(String name, Object value) {
      jdbi.useHandle(handle ->
          handle.execute(
              "insert into histories values (?, ?, ?, ?, ?) on conflict (repository, topic, verb)"
                  + " do update set history = excluded.history, kept_at = excluded.kept_at",
              topic.repository,
              topic.name,
              name,
              Columns.json(value),
              clock.millis()));
    }

    @Override
    public List<Decline> declines() {
      return declinesWhere("topic = ?", topic.name);
    }

    @Override
    public List<Decline> precedents() {
      return declinesWhere("reason <> '' order by declined_at desc limit ?", MOST_PRECEDENTS);
    }

    private List<Decline> declinesWhere(String condition, Object value) {
      return jdbi.withHandle(handle ->
          handle
              .select(
                  "select finding_id, path, title, declined_by, reason from declines where"
                      + " repository = ? and "
                      + condition,
                  topic.repository,
                  value)
              .map((row, _) ->
                  new Decline(
                      row.getString(1),
                      row.getString(2),
                      row.getString(3),
                      row.getString(4),
                      row.getString(5)))
              .list());
    }
  }
}
