package dev.gauntlet.report;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Code spans and fences that their content cannot close. */
final class Code {
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  /** GitHub's parser opens no span with over 80 backticks, and counts at most 255 in a fence. */
  private static final Pattern TOO_MANY_BACKTICKS = Pattern.compile("`{64}(?=`)");

  /** A list, because GitHub draws some languages as diagrams, maps or formulas. */
  private static final Set<String> HIGHLIGHTED =
      Set.of(
          ("bash c cpp cs css dart diff go groovy h html java javascript js json jsx kotlin kt lua"
                  + " php py python rb rs ruby rust scala sh sql swift toml ts tsx typescript xml"
                  + " yaml yml")
              .split(" ", -1));

  private Code() {}

  static String span(String code) {
    var content = closable(code).replace("\n", Characters.name('\n'));
    var ticks = delimiter(content, 1);
    var pad = content.isEmpty() || content.startsWith("`") || content.endsWith("`") ? " " : "";
    return ticks + pad + content + pad + ticks;
  }

  /** {@code language} is a language's name or a file's extension. */
  static String fence(String language, String code) {
    return fenced(language, closable(code).stripTrailing() + "\n");
  }

  static String languageOf(String path) {
    return path.substring(path.lastIndexOf('.') + 1);
  }

  /** Empty for what no fence gives back unchanged. */
  static Optional<String> exactFence(String language, String lines) {
    return lines.endsWith("\n") && closable(lines).equals(lines)
        ? Optional.of(fenced(language, lines))
        : Optional.empty();
  }

  private static String fenced(String language, String lines) {
    var ticks = delimiter(lines, 3);
    var name = language.toLowerCase(Locale.ROOT);
    return ticks + (HIGHLIGHTED.contains(name) ? name : "") + "\n" + lines + ticks;
  }

  private static String closable(String code) {
    return TOO_MANY_BACKTICKS.matcher(code).replaceAll("$0 ");
  }

  private static String delimiter(String content, int least) {
    var longest =
        BACKTICKS.matcher(content).results().mapToInt(run -> run.end() - run.start()).max();
    return "`".repeat(Math.max(least, longest.orElse(0) + 1));
  }
}
