package dev.gauntlet.git;

import dev.gauntlet.process.Command;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Searches one tree with {@code git grep}. */
public final class Search {
  private static final int MOST_BYTES = 24 << 20;

  /** Git's PCRE compiles a pattern to at most 64 KB, and several patterns at once are very slow. */
  private static final int LONGEST_PATTERN = 20_000;

  /** So few are not worth two searches, even if their hits are too many to keep. */
  private static final int FEW_WORDS = 250;

  private final Git git;
  private final String tree;

  Search(Git git, String tree) {
    this.git = git;
    this.tree = tree;
  }

  /** A matching line. Its {@code text} is not masked: rank by it, and never show it. */
  public record Hit(String path, int line, String text) {}

  /** The lines that hold any of {@code words}. */
  public record Found(List<String> words, List<Hit> hits) {}

  /**
   * Looks for identifiers in the files with one of the endings, in as few passes as will do. {@code
   * action} gets the outcome of each.
   */
  public void words(SortedSet<String> words, Collection<String> endings, Consumer<Found> action) {
    if (!words.isEmpty() && !endings.isEmpty()) {
      words(List.copyOf(words), endings.stream().map(ending -> "*." + ending).toList(), action);
    }
  }

  private void words(List<String> words, List<String> paths, Consumer<Found> action) {
    Optional.of(WordPattern.of(words))
        .filter(pattern -> pattern.length() <= LONGEST_PATTERN)
        .map(pattern -> grep(List.of("-P", "-e", pattern), paths))
        .filter(output -> !output.cut() || words.size() <= FEW_WORDS)
        .ifPresentOrElse(
            output -> action.accept(new Found(words, hitsIn(output.text()))),
            () -> {
              words(words.subList(0, words.size() / 2), paths, action);
              words(words.subList(words.size() / 2, words.size()), paths, action);
            });
  }

  /** The lines that hold {@code text}, in the file or folder {@code under}, or anywhere. */
  public List<Hit> literal(String text, Optional<String> under) {
    var paths = under.filter(Repository::isInTree).map(path -> ":(literal)" + path).stream();
    return hitsIn(grep(List.of("-F", "--only-matching", "-e", text), paths.toList()).text());
  }

  private Command.Output grep(List<String> pattern, List<String> paths) {
    // With --text, no attribute of the change can keep a file out.
    var options =
        List.of(
            "grep",
            "--text",
            "-n",
            "-z",
            "--full-name",
            "--no-color",
            "--no-column",
            "--no-textconv",
            "--no-recurse-submodules");
    var output =
        git.attempt(
            MOST_BYTES,
            Stream.of(options, pattern, List.of(tree, "--"), paths).flatMap(List::stream).toList());
    if (output.status() > 1) {
      throw Git.failure(output);
    }
    return output;
  }

  private List<Hit> hitsIn(String text) {
    var hits = new ArrayList<Hit>();
    var path = "";
    for (var at = 0; ; ) {
      var pathEnd = text.indexOf('\0', at);
      var numberEnd = pathEnd < 0 ? -1 : text.indexOf('\0', pathEnd + 1);
      var end = numberEnd < 0 ? -1 : text.indexOf('\n', numberEnd);
      if (end < 0) {
        return hits;
      }
      var pathStart = at + tree.length() + 1;
      path =
          pathEnd - pathStart == path.length() && text.startsWith(path, pathStart)
              ? path
              : text.substring(pathStart, pathEnd);
      hits.add(
          new Hit(
              path,
              Integer.parseInt(text, pathEnd + 1, numberEnd, 10),
              text.substring(numberEnd + 1, end)));
      at = end + 1;
    }
  }
}
