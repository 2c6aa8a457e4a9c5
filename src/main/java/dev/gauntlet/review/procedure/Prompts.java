package dev.gauntlet.review.procedure;

import dev.gauntlet.settings.Resources;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The prompt files. In one, {{NAME}} stands for the text of another. */
public final class Prompts {
  private static final Pattern INCLUDE = Pattern.compile("\\{\\{([\\w./-]+)}}");

  private Prompts() {}

  public static String read(String name) {
    return INCLUDE
        .matcher(Resources.read("prompts/" + name))
        .replaceAll(include -> Matcher.quoteReplacement(read(include.group(1))));
  }
}
