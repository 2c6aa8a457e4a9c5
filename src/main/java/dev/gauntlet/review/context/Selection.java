package dev.gauntlet.review.context;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.git.Text;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.result.Wording;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The unchanged lines that have been chosen for one prompt, by file. */
public final class Selection {
  /** Stands for every changed file of the prompt. */
  static final String ALL = "";

  private static final int TOKENS_A_FILE = 40;
  private static final int MOST_CHARACTERS_A_LINE = 300;

  private final Sources sources;
  private final Map<String, Shown> files = new LinkedHashMap<>();

  /** For each changed file, the lines that were chosen for its sake, by path. */
  private final Map<String, Map<String, BitSet>> chosenFor = new HashMap<>();

  private long tokens;

  Selection(Sources sources) {
    this.sources = sources;
  }

  /** Lines count from 1. */
  public record Shown(String path, Text text, BitSet lines, Set<String> reasons) {}

  public Collection<Shown> files() {
    return files.values();
  }

  public BitSet linesOf(String path) {
    var shown = files.get(path);
    return shown == null ? new BitSet() : shown.lines;
  }

  /** What was chosen for the changed file {@code about}, or for all files alike. */
  public Stream<Passage> passagesFor(String about) {
    return Stream.of(about, ALL)
        .flatMap(owner -> chosenFor.getOrDefault(owner, Map.of()).entrySet().stream())
        .flatMap(chosen ->
            Passage.in(
                chosen.getKey(),
                requireNonNull(files.get(chosen.getKey())).text,
                chosen.getValue()));
  }

  long tokens() {
    return tokens;
  }

  /** An unchanged line as it is shown. */
  public static String shortened(String line) {
    return Wording.clip(line, MOST_CHARACTERS_A_LINE);
  }

  /** Like {@link #add}, for lines of which the diff has paid for {@code paid} tokens. */
  void grant(Excerpt excerpt, long paid, long most) {
    var before = tokens;
    add(excerpt.path(), excerpt, most + paid);
    tokens = Math.max(before, tokens - paid);
  }

  /** Takes all of {@code excerpt} if the total then stays within {@code most}; else none of it. */
  boolean add(String about, Excerpt excerpt, long most) {
    var known = files.get(excerpt.path());
    var text = known != null ? known.text : sources.text(excerpt.path()).orElse(null);
    if (text == null) {
      return false;
    }
    var wanted = excerpt.lines().get(0, text.lines().size() + 1);
    var fresh = (BitSet) wanted.clone();
    fresh.andNot(linesOf(excerpt.path()));
    var cost =
        (known == null ? TOKENS_A_FILE : 0)
            + fresh.stream()
                .mapToLong(line -> Prompt.estimateTokens(shortened(text.line(line))) + 1)
                .sum();
    if (cost > Math.max(0, most - tokens)) {
      return false;
    }
    if (!fresh.isEmpty()) {
      var shown =
          files.computeIfAbsent(
              excerpt.path(), path -> new Shown(path, text, new BitSet(), new LinkedHashSet<>()));
      shown.lines.or(fresh);
      shown.reasons.add(excerpt.reason());
      tokens += cost;
    }
    if (!wanted.isEmpty()) {
      chosenFor
          .computeIfAbsent(about, _ -> new HashMap<>())
          .computeIfAbsent(excerpt.path(), _ -> new BitSet())
          .or(wanted);
    }
    return true;
  }
}
