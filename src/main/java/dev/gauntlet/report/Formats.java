package dev.gauntlet.report;

import static java.util.Locale.ROOT;

import dev.gauntlet.settings.Resources;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every {@link Format}, by the name of its class. The names are known without loading one. */
public final class Formats {
  public static final String MARKDOWN = "markdown";
  public static final String JSON = "json";
  public static final String PUBLIC = "public";

  private static final String ENDING = "Format.class";

  private Formats() {}

  public static List<String> names() {
    return prefixes().map(prefix -> prefix.toLowerCase(ROOT)).toList();
  }

  public static Map<String, Format> all() {
    return prefixes().collect(Collectors.toMap(prefix -> prefix.toLowerCase(ROOT), Formats::load));
  }

  private static Stream<String> prefixes() {
    return Resources.list("../dev/gauntlet/report").stream()
        .filter(file -> file.endsWith(ENDING) && !file.equals(ENDING))
        .map(file -> file.replace(ENDING, ""));
  }

  private static Format load(String prefix) {
    var name = Format.class.getPackageName() + "." + prefix + "Format";
    try {
      return Class.forName(name).asSubclass(Format.class).getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(name + " needs a constructor without parameters", e);
    }
  }
}
