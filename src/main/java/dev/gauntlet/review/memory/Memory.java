package dev.gauntlet.review.memory;

import static java.util.stream.Collectors.toMap;

import dev.gauntlet.result.Decline;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What earlier reviews in one repository left for a review of one pull request or branch. */
public interface Memory {
  Memory NONE =
      new Memory() {
        @Override
        public <T> Map<String, T> recall(Collection<String> keys, Class<T> type) {
          return Map.of();
        }

        @Override
        public void remember(Map<String, ?> answers) {}

        @Override
        public History history() {
          return History.NONE;
        }

        @Override
        public void keep(History history) {}

        @Override
        public <T> Optional<T> notes(Class<T> type) {
          return Optional.empty();
        }

        @Override
        public void keepNotes(Object notes) {}

        @Override
        public void decline(Decline decline) {}

        @Override
        public List<Decline> declines() {
          return List.of();
        }

        @Override
        public List<Decline> precedents() {
          return List.of();
        }
      };

  /** The answers that are known. They are a cache, which the whole repository shares. */
  <T> Map<String, T> recall(Collection<String> keys, Class<T> type);

  void remember(Map<String, ?> answers);

  History history();

  void keep(History history);

  /** What else the verb keeps about this pull request or branch. */
  <T> Optional<T> notes(Class<T> type);

  void keepNotes(Object notes);

  void decline(Decline decline);

  /** Those of this pull request or branch. */
  List<Decline> declines();

  default Map<String, Decline> declinesById() {
    return declines().stream().collect(toMap(Decline::findingId, decline -> decline));
  }

  /** The repository's newest declines that gave a reason. */
  List<Decline> precedents();
}
