package dev.gauntlet.review.procedure;

import dev.gauntlet.settings.Resources;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The prompt files. In one, {{NAME}} stands for the text of another. */
public final class Prompts {
  private static final Pattern INCLUDE = Pattern.compile("\\{\\{([\\w./-]+)}}");

  private Prompts() {}

  public static String read(String name) {
    return expanded("prompts/", name);
  }

  /** The schema of an answer. */
  public static String schema(String name) {
    return expanded("answers/", name);
  }

  private static String expanded(String folder, String name) {
    return INCLUDE
        .matcher(Resources.read(folder + name))
        .replaceAll(include -> Matcher.quoteReplacement(expanded(folder, include.group(1))));
  }
}
