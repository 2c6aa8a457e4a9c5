package dev.gauntlet.git;

import static java.util.stream.Collectors.joining;

import com.google.re2j.Pattern;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Searches one tree with {@code git grep}. */
public final class Search {
  private static final int MOST_BYTES = 24 << 20;

  private final Git git;
  private final String tree;

  Search(Git git, String tree) {
    this.git = git;
    this.tree = tree;
  }

  /** A matching line. Its {@code text} is not masked: rank by it, and never show it. */
  public record Hit(String path, int line, String text) {}

  /** The lines that hold any of {@code names} as a word, in files with one of the endings. */
  public List<Hit> words(Collection<String> names, Collection<String> endings) {
    if (names.isEmpty() || endings.isEmpty()) {
      return List.of();
    }
    // Git tries fixed patterns one by one, but compiles a single Perl pattern to machine code.
    var pattern = names.stream().map(Pattern::quote).collect(joining("|", "\\b(?:", ")\\b"));
    return grep(
        List.of("-P", "-e", pattern), endings.stream().map(ending -> "*." + ending).toList());
  }

  /** The lines that hold {@code text}, in the file or folder {@code under}, or anywhere. */
  public List<Hit> literal(String text, Optional<String> under) {
    return grep(
        List.of("-F", "--only-matching", "-e", text),
        under.filter(Repository::isInTree).map(path -> ":(literal)" + path).stream().toList());
  }

  private List<Hit> grep(List<String> pattern, List<String> paths) {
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
    var text = output.text();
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
