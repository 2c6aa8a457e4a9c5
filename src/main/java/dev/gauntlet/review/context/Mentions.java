package dev.gauntlet.review.context;

import dev.gauntlet.git.Search;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where some names occur in the head: the outcome of one git search for all of them. */
final class Mentions {

  /** Past this many, a name is everywhere, and only lines that might define it are still kept. */
  private static final int MOST_LINES_A_NAME = 500;

  private record Key(String name, Mention.Role role) {}

  private final Map<Key, Map<String, List<Mention>>> found = new HashMap<>();

  Mentions(Stream<String> names, Collection<String> endings, Sources sources) {
    var showable = new HashMap<String, Boolean>();
    sources
        .search()
        .words(
            names.map(Names::word).collect(Collectors.toCollection(TreeSet::new)),
            endings,
            each -> note(each, path -> showable.computeIfAbsent(path, sources::mayShow)));
  }

  private void note(Search.Found search, Predicate<String> mayShow) {
    var lines = new HashMap<String, Integer>();
    search.words().forEach(word -> lines.put(word, 0));
    for (var hit : search.hits()) {
      if (hit.text().length() <= Mention.LONGEST_LINE && mayShow.test(hit.path())) {
        Names.forEach(
            hit.text(),
            (word, at) -> {
              var seen = lines.computeIfPresent(word, (_, count) -> count + 1);
              if (seen != null
                  && (seen <= MOST_LINES_A_NAME || Mention.mayDeclare(hit.text(), at))) {
                Mention.of(hit.line(), hit.text(), word, at)
                    .ifPresent(mention -> add(word, hit.path(), mention));
              }
            });
      }
    }
  }

  private void add(String name, String path, Mention mention) {
    found
        .computeIfAbsent(new Key(name, mention.role()), _ -> new LinkedHashMap<>())
        .computeIfAbsent(path, _ -> new ArrayList<>())
        .add(mention);
  }

  /** The mentions of {@code name} in one role, by file. */
  Map<String, List<Mention>> byFile(String name, Mention.Role role) {
    return found.getOrDefault(new Key(Names.word(name), role), Map.of());
  }
}
