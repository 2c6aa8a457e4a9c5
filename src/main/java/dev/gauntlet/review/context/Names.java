package dev.gauntlet.review.context;

import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What can be told about an identifier without a parser. */
final class Names {
  private static final Set<String> EVERYWHERE =
      Set.of(
          ("add all any append apply args array assert assertequals assertthat await bool boolean"
                  + " build builder byte bytes call catch char class clear clone close collect config"
                  + " const constructor contains context copy count create ctx data debug default"
                  + " delete describe dict double each else empty end equal equals err error errorf"
                  + " errors exception expect false filter find first float fmt for foreach format"
                  + " from func function get has hash hashcode ids index info init initialize input"
                  + " insert int integer into isempty item items iter join json key keys last len"
                  + " length let list log logger long main make map match max message min name new"
                  + " next nil none not null object open option optional options out output params"
                  + " parse path pop print printf println promise props push put range read remove"
                  + " replace req request require res reset response result return run self send set"
                  + " setup size slice some sort split sprintf start state status stream str string"
                  + " super test text that the then this time tostring trim true type unwrap update"
                  + " url user val value values var vec void warn with write")
              .split(" "));

  private Names() {}

  /** Whether a search for {@code name} could find anything to the point. */
  static boolean isWorthChasing(String name) {
    return name.length() >= 3
        && name.length() <= 100
        && isPlain(name)
        && !name.startsWith("__")
        && !EVERYWHERE.contains(name.toLowerCase(Locale.ROOT));
  }

  /** Whether {@link #forEach} and a search for words can see it. */
  static boolean isPlain(String name) {
    return name.chars().allMatch(Names::isWordCharacter);
  }

  /** Where {@code name} stands in {@code line}, other than inside a word. */
  static IntStream offsets(String name, String line) {
    return IntStream.iterate(
            line.indexOf(name),
            at -> at >= 0 && at < line.length(),
            at -> line.indexOf(name, at + 1))
        .filter(at -> !isInWord(line, at - 1) && !isInWord(line, at + name.length()));
  }

  private static boolean isInWord(String line, int at) {
    return at >= 0 && at < line.length() && isWordCharacter(line.charAt(at));
  }

  /** A name of several words, such as {@code parseTotal}, rarely means two unrelated things. */
  static boolean isCompound(String name) {
    for (var i = 1; i < name.length() - 1; i++) {
      if (name.charAt(i) == '_'
          || (Character.isUpperCase(name.charAt(i)) && Character.isLowerCase(name.charAt(i - 1)))) {
        return true;
      }
    }
    return false;
  }

  /** Ruby's {@code valid?} and {@code save!}, as a search for words sees them. */
  static String word(String name) {
    return name.endsWith("?") || name.endsWith("!") || name.endsWith("=")
        ? name.substring(0, name.length() - 1)
        : name;
  }

  /** So that {@code OrderItem}, {@code order_item} and {@code order-item} compare equal. */
  static String folded(String name) {
    return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
  }

  /** Calls {@code action} with each identifier of {@code line} and its offset. */
  static void forEach(String line, ObjIntConsumer<String> action) {
    var start = 0;
    for (var i = 0; i <= line.length(); i++) {
      if (i == line.length() || !isWordCharacter(line.charAt(i))) {
        if (i > start && !Character.isDigit(line.charAt(start))) {
          action.accept(line.substring(start, i), start);
        }
        start = i + 1;
      }
    }
  }

  static Set<String> in(Stream<String> lines) {
    var names = new LinkedHashSet<String>();
    lines.forEach(line -> forEach(line, (name, _) -> names.add(name)));
    return names;
  }

  private static boolean isWordCharacter(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
  }
}
