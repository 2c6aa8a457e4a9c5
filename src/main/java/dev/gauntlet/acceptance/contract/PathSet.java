package dev.gauntlet.acceptance.contract;

import dev.gauntlet.settings.Globs;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Paths by .gitignore patterns, with the patterns as their author wrote them. */
public record PathSet(List<String> patterns) {
  public static final PathSet NONE = new PathSet(List.of());
  public static final PathSet ALL = new PathSet(List.of("**"));

  private static final Pattern WILDCARD = Pattern.compile("[*?\\[\\\\]");

  /** As in .gitignore, a bare name matches in any folder. */
  public Predicate<String> anywhere() {
    return Globs.of(patterns)::matches;
  }

  /** A bare name without a wildcard matches at the root alone, so that sets can be disjoint. */
  public Predicate<String> rooted() {
    return Globs.of(
            patterns.stream()
                .map(pattern ->
                    (pattern.contains("/") && !pattern.endsWith("/"))
                            || WILDCARD.matcher(pattern).find()
                        ? pattern
                        : pattern.replaceFirst("^(!?)(\\.?/)?", "$1/"))
                .toList())
        ::matches;
  }

  /** False only where it is certain that no path is in both, read as {@link #rooted}. */
  public boolean mayOverlap(PathSet other) {
    return stems()
        .anyMatch(one -> other.stems().anyMatch(two -> one.startsWith(two) || two.startsWith(one)));
  }

  public PathSet with(PathSet other) {
    return new PathSet(Stream.concat(patterns.stream(), other.patterns.stream()).toList());
  }

  /** What every path that a pattern matches starts with. */
  private Stream<String> stems() {
    return patterns.stream()
        .filter(pattern -> !pattern.startsWith("!"))
        .map(pattern -> {
          var path = pattern.replaceFirst("^\\.?/", "");
          var wildcard = WILDCARD.matcher(path);
          if (!wildcard.find()) {
            return path.replaceFirst("/?$", "/");
          }
          return pattern.replaceFirst("/$", "").contains("/")
              ? path.substring(0, wildcard.start())
              : "";
        });
  }
}
