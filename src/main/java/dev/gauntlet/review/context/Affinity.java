package dev.gauntlet.review.context;

import dev.gauntlet.code.Import;
import dev.gauntlet.git.FileKind;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * How likely it is that a name in one file means something in another, going by imports and paths.
 */
record Affinity(Location from, List<Imported> imports) {
  /** From here up, something points at the file, and it is no mere namesake. */
  static final int EVIDENT = 10;

  /** From here up, the import of this very name points at it. */
  static final int IMPORTED = 30;

  private static final int OWN = 100;
  private static final int NAMED = 15;
  private static final Pattern SOURCE_ENDING =
      Pattern.compile("\\.([cm]?[jt]sx?|h|hpp|rb|php|svelte|vue)$");

  record Imported(List<String> module, List<String> names) {
    /** Whether this brings in the name, or the module that it is taken from. */
    boolean binds(String name, String qualifier) {
      var bound = qualifier.isEmpty() ? name : qualifier;
      return names.contains(bound) || module.getLast().equals(bound);
    }

    /** By how many of their last segments the import and the path agree. */
    int pointsAt(Location file, boolean bindsName) {
      var exact = sharedEnd(module, file.module());
      // An import may name a folder, or a member of a file.
      var loose =
          Math.max(
              sharedEnd(module, parent(file.module())), sharedEnd(parent(module), file.module()));
      if (!bindsName) {
        return exact > 0
            ? EVIDENT * Math.min(exact, 2)
            : loose > 1 || isFolderOf(module, file) ? EVIDENT : 0;
      }
      if (exact > 0) {
        return IMPORTED + EVIDENT * (exact + 1);
      }
      // A member of a package may be in any of the package's files.
      var inPackage = names.contains(module.getLast()) && isFolderOf(parent(module), file);
      return loose > 0 ? IMPORTED + EVIDENT * (loose - 1) : inPackage ? IMPORTED : 0;
    }
  }

  static Affinity of(Location from, List<Import> imports) {
    return new Affinity(
        from,
        imports.stream()
            .map(each -> {
              var source = SOURCE_ENDING.matcher(each.source()).replaceFirst("");
              var relative = source.startsWith("./") || source.startsWith("../");
              return new Imported(
                  Location.segments(relative ? FileKind.resolve(from.path(), source) : source),
                  each.names());
            })
            .toList());
  }

  /** For {@code name}, used after {@code qualifier}, to be defined in {@code file}. */
  int with(Location file, String name, String qualifier) {
    return from.nearnessTo(file)
        + (from.path().equals(file.path()) ? (isOwn(qualifier) ? OWN : EVIDENT) : 0)
        + (file.isNamedAfter(name) || file.isNamedAfter(qualifier) ? NAMED : 0)
        + imports.stream()
            .mapToInt(each -> each.pointsAt(file, each.binds(name, qualifier)))
            .max()
            .orElse(0);
  }

  boolean isImported(String name, String qualifier) {
    return imports.stream().anyMatch(each -> each.binds(name, qualifier));
  }

  static boolean isOwn(String qualifier) {
    return Set.of("", "self", "Self", "this", "$this").contains(qualifier);
  }

  private static boolean isFolderOf(List<String> module, Location file) {
    return !module.isEmpty() && sharedEnd(module, parent(file.module())) == module.size();
  }

  private static List<String> parent(List<String> segments) {
    return segments.subList(0, segments.size() - 1);
  }

  private static int sharedEnd(List<String> one, List<String> other) {
    var shared = 0;
    while (shared < Math.min(one.size(), other.size())
        && one.get(one.size() - 1 - shared).equals(other.get(other.size() - 1 - shared))) {
      shared++;
    }
    return shared;
  }
}
