package dev.gauntlet.review.preview;

import dev.gauntlet.git.FileKind;
import java.util.Locale;
import java.util.regex.Pattern;

/** Whether a file can show in a browser, going by its path. */
final class BrowserFacing {
  private static final Pattern PAGE =
      Pattern.compile(
          "\\.(html?|css|scss|sass|less|jsx|tsx|vue|svelte|astro|mdx|erb|haml|slim|jsp|php|cshtml|razor|hbs|twig|ejs|njk|liquid|heex|gohtml)$"
              + "|(^|/)(views|pages|public|static|content|layouts|locales)/");
  private static final Pattern SCRIPT = Pattern.compile("\\.m?[jt]s$");
  private static final Pattern OFF_STAGE =
      Pattern.compile(
          "(^|/)(server|backend|bin|tools|migrations|\\.[^/]+)/|^scripts/|\\.(config|d)\\.\\w+$");

  private BrowserFacing() {}

  static boolean is(String path) {
    var lower = path.toLowerCase(Locale.ROOT);
    return !FileKind.isTest(path)
        && (PAGE.matcher(lower).find()
            || (SCRIPT.matcher(lower).find() && !OFF_STAGE.matcher(lower).find()));
  }
}
