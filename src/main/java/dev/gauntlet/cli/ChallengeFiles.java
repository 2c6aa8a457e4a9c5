package dev.gauntlet.cli;

import dev.gauntlet.git.Checkout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Finds the files that a word names. Each comes as its real path, with the name that the user would
 * give it.
 */
record ChallengeFiles(Path folder) {
  private static final Pattern WILD = Pattern.compile("[*?\\[{]");
  private static final Pattern LIKE_A_PATH =
      Pattern.compile("(?!\\w+://|-)(.*[/*].*|.*[^.]\\.\\p{Alpha}\\w{0,9}|\\.\\w.*)");

  /** Whether a word that names nothing was probably meant to. */
  static boolean isLikeAPath(String word) {
    return LIKE_A_PATH.matcher(word).matches() && word.chars().anyMatch(Character::isLetterOrDigit);
  }

  /** Such as "docs" or "test", which a sentence may hold by chance. */
  boolean isBareFolder(String word) {
    return word.matches("[\\w-]+") && Files.isDirectory(folder.resolve(word));
  }

  Map<Path, String> namedBy(String word) {
    var files = new LinkedHashMap<Path, String>();
    try {
      for (var name : expand(word)) {
        files.putIfAbsent(folder.resolve(name).toRealPath(), name.normalize().toString());
      }
    } catch (InvalidPathException | PatternSyntaxException _) {
      return Map.of();
    } catch (IOException | UncheckedIOException e) {
      throw new TargetException(
          "\"%s\" cannot be read (%s). Check its permissions, or name other files"
              .formatted(word, e.getMessage()));
    }
    return files;
  }

  private List<Path> expand(String word) throws IOException {
    if (word.isEmpty()) {
      return List.of();
    }
    if (Files.isRegularFile(folder.resolve(word))) {
      return List.of(Path.of(word));
    }
    if (Files.isDirectory(folder.resolve(word))) {
      return word.matches("/+") ? List.of() : matching(Path.of(word), "**");
    }
    var wild = WILD.matcher(word);
    if (!wild.find()) {
      return List.of();
    }
    var fixed = word.lastIndexOf('/', wild.start()) + 1;
    var start = Path.of(word.substring(0, fixed));
    return Files.isDirectory(folder.resolve(start))
        ? matching(start, word.substring(fixed))
        : List.of();
  }

  /**
   * As in a shell, a wildcard passes over hidden names. What git ignores counts only if nothing
   * else matches.
   */
  private List<Path> matching(Path start, String glob) throws IOException {
    var top = folder.resolve(start).toRealPath();
    var matcher = top.getFileSystem().getPathMatcher("glob:" + glob.replace("**/", "{**/,}"));
    var depth =
        glob.contains("**/") || glob.endsWith("/**") || glob.equals("**")
            ? Integer.MAX_VALUE
            : glob.split("/", -1).length;
    var hidden =
        Pattern.compile(glob.startsWith(".") || glob.contains("/.") ? "(^|/)\\.git/" : "(^|/)\\.");
    try (var walk = Files.walk(top, depth)) {
      var found =
          walk.filter(Files::isRegularFile)
              .map(top::relativize)
              .filter(path -> matcher.matches(path) && !hidden.matcher(path.toString()).find())
              .sorted()
              .toList();
      var known = found.isEmpty() ? Set.<Path>of() : Checkout.filesIn(top);
      var unignored = found.stream().filter(path -> known.contains(top.resolve(path))).toList();
      return (unignored.isEmpty() ? found : unignored).stream().map(start::resolve).toList();
    }
  }
}
