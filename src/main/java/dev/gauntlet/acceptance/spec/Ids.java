package dev.gauntlet.acceptance.spec;

import static java.util.stream.Collectors.joining;

import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ids of criteria, such as {@code 7/behaviour-3}, and how a test's name carries one. */
public final class Ids {
  private Ids() {}

  public static String of(String ref, String kind, long number) {
    return ref + "/" + kind + "-" + number;
  }

  /**
   * Finds {@code id} in a name. Many languages allow only _ in a test's name, so that may part its
   * words.
   */
  public static Predicate<String> carriedBy(String id) {
    return Pattern.compile(start(id) + "(?!\\p{Alnum})").asPredicate();
  }

  /** The largest number that any of {@code texts} has for this ref and kind, or 0. */
  public static long highWater(String ref, String kind, Stream<String> texts) {
    var id = Pattern.compile(start(ref + "/" + kind + "-") + "(\\d{1,9})(?!\\p{Alnum})");
    return texts
        .flatMap(text -> id.matcher(text).results())
        .mapToLong(match -> Long.parseLong(match.group(1)))
        .max()
        .orElse(0);
  }

  private static String start(String id) {
    return Stream.of(id.split("[/-]", -1))
        .map(Pattern::quote)
        .collect(joining("[/_-]", "(?<![\\p{Alnum}-])", ""));
  }
}
