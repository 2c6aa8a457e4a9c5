package dev.gauntlet.cli;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.result.Wording;
import dev.gauntlet.review.challenge.Charter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a challenge was asked to do.
 *
 * @param files the names that the user gave, by real path; they take the place of any diff
 */
record ChallengeArguments(
    Map<Path, String> files,
    Optional<String> base,
    boolean workingTree,
    boolean json,
    RunnerOptions runner,
    Optional<String> out,
    String focus,
    Charter charter,
    List<String> warnings) {

  static ChallengeArguments parse(List<String> arguments, Path folder) {
    var finder = new ChallengeFiles(folder);
    var split = ChallengeWords.of(arguments, finder);
    var labelled = !split.charter().text().isEmpty();
    var flags = new HashMap<String, String>();
    var rest = new ArrayList<String>();
    for (var words = split.words().iterator(); words.hasNext(); ) {
      var word = words.next();
      switch (word) {
        case "--base", "--out" -> flags.put(word, words.hasNext() ? words.next() : "");
        case "--working-tree", "--json", "--verify", "--no-sandbox" -> flags.put(word, word);
        default -> rest.add(word);
      }
    }
    var sorted = Sorted.of(rest, finder);
    var base = Optional.ofNullable(flags.get("--base")).filter(not(String::isEmpty));
    var workingTree = flags.containsKey("--working-tree");
    var lacksRef = "".equals(flags.get("--base"));
    var lacksTarget = sorted.files.isEmpty() && base.isEmpty() && !workingTree;
    if (labelled && lacksTarget) {
      throw sorted.noTarget();
    }
    if (lacksRef && !labelled) {
      throw new TargetException("--base needs a ref after it, such as --base main");
    }
    if ("".equals(flags.get("--out"))) {
      throw new TargetException("--out needs the path of a file after it");
    }

    var warnings = new ArrayList<String>();
    sorted.unresolved.forEach(word ->
        warnings.add(
            "\"%s\" matches no file%s."
                .formatted(word, lacksTarget ? ", so the working tree is the target" : "")));
    if (lacksRef) {
      warnings.add("--base has no ref before the label, and was ignored.");
    }
    if (!sorted.files.isEmpty()) {
      base.ifPresent(_ -> warnings.add("--base was ignored, because files are named."));
      if (workingTree) {
        warnings.add("--working-tree was ignored, because files are named.");
      }
    }
    sorted.prose.stream()
        .filter(word -> word.matches("--\\p{Alpha}.*"))
        .forEach(word -> warnings.add(word + " is no option, and was taken as focus."));
    var focus =
        Stream.concat(Stream.of(String.join(" ", sorted.prose)), split.charter().focus().stream())
            .collect(joining("\n"))
            .strip();
    return new ChallengeArguments(
        sorted.files,
        base,
        workingTree || lacksTarget,
        flags.containsKey("--json"),
        new RunnerOptions(flags.containsKey("--verify"), flags.containsKey("--no-sandbox")),
        Optional.ofNullable(flags.get("--out")),
        focus,
        split.charter(),
        warnings);
  }

  /** The words that are no flags. */
  private record Sorted(Map<Path, String> files, List<String> unresolved, List<String> prose) {

    static Sorted of(List<String> words, ChallengeFiles finder) {
      var inSentence =
          words.stream()
              .anyMatch(word ->
                  !ChallengeFiles.isLikeAPath(word)
                      && !finder.isBareFolder(word)
                      && finder.namedBy(word).isEmpty());
      var sorted = new Sorted(new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
      for (var word : words) {
        var named =
            inSentence && finder.isBareFolder(word) ? Map.<Path, String>of() : finder.namedBy(word);
        named.forEach(sorted.files::putIfAbsent);
        if (named.isEmpty() && (!inSentence || ChallengeFiles.isLikeAPath(word))) {
          sorted.unresolved.add(word);
        }
        if (named.isEmpty() && inSentence) {
          sorted.prose.add(word);
        }
      }
      return sorted;
    }

    /** The charter is never blamed where a token explains it. */
    TargetException noTarget() {
      return new TargetException(
          unresolved.isEmpty()
              ? "a CHARTER label preceded every target token. Put a path, --base REF or"
                  + " --working-tree before that line"
                  + (prose.isEmpty()
                      ? ""
                      : "; \"%s\" was taken as focus"
                          .formatted(Wording.clip(String.join(" ", prose), 200)))
              : "no file matches %s. Check the name, and the folder from which it is given"
                  .formatted(
                      unresolved.stream().map(word -> "\"" + word + "\"").collect(joining(", "))));
    }
  }
}
