package dev.gauntlet.cli;

import dev.gauntlet.acceptance.suite.Carriage;
import dev.gauntlet.git.Checkout;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Finds out which ignored files the project's commands need. It handles their paths alone. */
record SpecCarriage(Path root, Shell shell) {
  /**
   * Each of {@code named}, from the root. It must be there, and must be none that the default
   * branch has.
   */
  List<String> checked(List<String> named, Path from, Change branch) {
    var paths =
        named.stream()
            .map(name -> root.relativize(from.resolve(name).normalize()).toString())
            .distinct()
            .toList();
    var missing = Carriage.missing(root, paths);
    if (!missing.isEmpty()) {
      throw new TargetException(
          "--carry takes a file or folder inside this clone, and no link. \"%s\" is not one"
              .formatted(missing.getFirst()));
    }
    for (var path : paths) {
      if (branch.repository().has(branch.head(), path)) {
        throw new TargetException(
            "%s is on the default branch, so every copy has it. --carry is for ignored files"
                .formatted(path));
      }
    }
    return paths;
  }

  /** On a terminal the user chooses; elsewhere nothing is carried. */
  List<String> ask() {
    var ignored =
        Checkout.ignoredIn(root).stream()
            .filter(path -> Carriage.missing(root, List.of(path)).isEmpty())
            .toList();
    if (ignored.isEmpty()) {
      return List.of();
    }
    if (shell.terminal().isEmpty()) {
      shell.tell(
          "Nothing is carried. If the tests need an ignored file, name it with --carry: "
              + Wording.some(ignored, 10));
      return List.of();
    }
    for (var i = 0; i < ignored.size(); i++) {
      shell.tell("%3d  %s".formatted(i + 1, ignored.get(i)));
    }
    while (true) {
      var answer =
          shell.ask(
              "A fresh copy lacks these. Which are preconditions, not build output? Give their"
                  + " numbers, or nothing:\n");
      var words =
          Pattern.compile("[\\s,]+").splitAsStream(answer).filter(word -> !word.isEmpty()).toList();
      if (words.stream()
          .allMatch(
              word -> word.matches("[1-9]\\d{0,8}") && Integer.parseInt(word) <= ignored.size())) {
        return words.stream()
            .map(word -> ignored.get(Integer.parseInt(word) - 1))
            .distinct()
            .toList();
      }
    }
  }
}
