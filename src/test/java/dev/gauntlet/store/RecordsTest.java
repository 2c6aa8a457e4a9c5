package dev.gauntlet.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.result.Decline;
import dev.gauntlet.result.Result;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What is stored comes back, whichever database holds it. */
class RecordsTest extends OnBothDatabases {
  private static final String ODD = "a\0b '); -- :name ? 価格 🧾";

  @Test
  void aReviewIsFoundAtEachStep() {
    var reviews = new Reviews(database);
    var subject = new Reviews.Subject(PULL.repositoryId(), "Acme/Shop", 1, "head", "main");
    var result = Result.notReviewed("base", "head", "Down").withNotices(List.of(ODD));

    var key = reviews.begin("review", subject, 0, Optional.empty(), now).key();
    reviews.saveCheckRun(key, 9_000_000_000L);
    assertThat(reviews.counting(key, () -> reviews.unfinished(PULL).orElseThrow().unendedTries()))
        .isOne();
    reviews.saveResult(key, result, List.of(ODD));
    reviews.finish(key, now);

    var row =
        new Reviews.Row(
            key,
            "review",
            subject,
            0,
            0,
            Optional.of(9_000_000_000L),
            Optional.of(result),
            List.of(ODD),
            Optional.of(now));
    assertThat(reviews.unfinished(PULL)).isEmpty();
    assertThat(reviews.standing(PULL)).containsExactly(row);
    assertThat(reviews.publishedOn(PULL.repositoryId(), "head")).containsExactly(row);
    assertThat(reviews.ofCheckRun(PULL.repositoryId(), 9_000_000_000L)).containsExactly(row);
    assertThat(reviews.newestResult("acme/SHOP", 1, false)).contains(result);
    assertThat(reviews.newestResult(ODD, 1, false)).isEmpty();
  }

  @Test
  void memoryTakesAnyText() {
    var memory =
        new Memories(database, () -> now).of(Memories.Topic.pullRequest(2, 1), "review", now);

    memory.remember(Map.of("question", "first"));
    memory.remember(Map.of("question", ODD));
    memory.keepNotes("first");
    memory.keepNotes(ODD);
    memory.decline(new Decline("f-1", "a.py", "Title", "writer", "first"));
    memory.decline(new Decline("f-1", "a.py", "Title", "writer", ODD));

    assertThat(memory.recall(List.of("question", "other"), String.class))
        .isEqualTo(Map.of("question", ODD));
    assertThat(memory.notes(String.class)).contains(ODD);
    assertThat(memory.declines())
        .isEqualTo(memory.precedents())
        .extracting(Decline::reason)
        .containsExactly(ODD.replace('\0', '\uFFFD'));
  }

  @Test
  void theLastSilenceAndAnnotationsStand() {
    var silences = new Silences(database);
    var sent = new SentAnnotations(database);

    silences.remember(2, "main", false);
    silences.remember(2, "main", true);
    sent.save(7, List.of("a"));
    sent.save(7, List.of("a", "b"));

    assertThat(silences.recall(2, "main")).contains(true);
    assertThat(silences.recall(2, "other")).isEmpty();
    assertThat(sent.of(7)).containsExactly("a", "b");
  }
}
