package dev.gauntlet.review.context;

import dev.gauntlet.git.FileKind;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What a file's path says about it, worked out once.
 *
 * @param subject its folded name, without ending or test suffix
 * @param module the path as an import would spell it
 */
record Location(
    String path,
    List<String> folders,
    String subject,
    List<String> module,
    boolean isTest,
    boolean isBorrowed) {
  private static final Pattern SEPARATORS = Pattern.compile("[./:\\\\]+");
  private static final Pattern STANDS_FOR_FOLDER = Pattern.compile("/(index|__init__|mod)$");
  private static final Pattern BORROWED =
      Pattern.compile("(^|/)(vendor|node_modules|third[_-]party|examples?|samples?|dist)/");

  static Location of(String path) {
    var ending = FileKind.ending(path);
    return new Location(
        path,
        FileKind.foldersOf(path),
        Names.folded(FileKind.subject(path)),
        segments(ending.isEmpty() ? path : path.substring(0, path.length() - ending.length() - 1)),
        FileKind.isTest(path),
        BORROWED.matcher(path).find());
  }

  static List<String> segments(String module) {
    return List.of(SEPARATORS.split(STANDS_FOR_FOLDER.matcher(module).replaceFirst(""), -1));
  }

  boolean isNamedAfter(String name) {
    return !name.isEmpty() && subject.equals(Names.folded(name));
  }

  /** Shared folders count a little, and the same folder, which is often the same package, more. */
  int nearnessTo(Location other) {
    var shared =
        folders.equals(other.folders)
            ? Affinity.EVIDENT
            : (int)
                Math.min(
                    Affinity.EVIDENT - 2,
                    folders.stream().filter(other.folders::contains).count() - 1);
    return (other.isTest && !isTest) || (other.isBorrowed && !isBorrowed)
        ? shared - 3 * Affinity.EVIDENT
        : shared;
  }
}
