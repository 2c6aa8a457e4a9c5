package dev.gauntlet.git;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a file is, going by its path alone. */
public enum FileKind {
  /** Steers an agent, a pipeline or a review: never "just docs". */
  INSTRUCTIONS,
  SOURCE,
  DOCUMENT,
  /** Configuration, data and all else. */
  OTHER;

  public static final Set<String> SOURCE_ENDINGS =
      Set.of(
          ("asm astro bash bat c cc cjs clj cmake cmd cpp cs cshtml css cts cu cxx dart erb erl ex"
                  + " exs fs go gradle groovy h haml hh hpp hs htm html hxx java jl js jsp jsx kt kts"
                  + " less lua m mjs ml mm mts php pl pm proto ps1 psm1 py r rake razor rb rs scala"
                  + " scss sh slim sol sql svelte swift tf ts tsx vb vue zig zsh")
              .split(" "));
  private static final Set<String> DOCUMENT_ENDINGS =
      Set.of("md", "markdown", "mdx", "rst", "adoc", "txt", "textile");
  private static final Pattern STEERING =
      Pattern.compile(
          "(^|/)((agents|claude|gemini|skill|copilot-instructions)\\.md|\\.(cursor|cline|windsurf)rules|\\.gitlab-ci\\.yml|action\\.ya?ml|[^/]*\\.(prompt|instructions)(\\.md)?|[^/]*prompt[^/]*\\.(md|txt))$"
              + "|(^|/)(\\.github/(workflows|actions|instructions)|\\.claude|\\.cursor|\\.circleci)/|(^|/)prompts?/.*\\.(md|txt|ya?ml|j2)$|^\\.github/gauntlet\\.ya?ml$");
  private static final Pattern BUILD_TEXT =
      Pattern.compile("(^|/)(cmakelists|(requirements|constraints)[^/]*(/[^/]*)?|robots)\\.txt$");
  private static final Pattern BARE_DOCUMENT =
      Pattern.compile("(^|/)(readme|license|notice|authors|changelog|changes|copying)$");
  private static final Pattern TEST =
      Pattern.compile(
          "(?i:(^|/)(tests?|specs?|__tests__|__mocks__|e2e|testdata|(test-?)?fixtures?|[^/]*[._-]tests?)/|(^|/)(test[_-][^/]*|conftest\\.py)$|[._-](tests?|spec)\\.\\w+$)|(Tests?|IT|Spec)\\.\\w+$");

  private static final Pattern AROUND_SUBJECT =
      Pattern.compile("^test[_-]|(?<=.)([_-](tests?|spec)|Tests?|IT|Spec)?\\..*");

  public static FileKind of(String path) {
    var lower = path.toLowerCase(Locale.ROOT);
    if (SOURCE_ENDINGS.contains(ending(lower))) {
      return SOURCE;
    }
    if (STEERING.matcher(lower).find()) {
      return INSTRUCTIONS;
    }
    var prose = DOCUMENT_ENDINGS.contains(ending(lower)) || BARE_DOCUMENT.matcher(lower).find();
    return prose && !BUILD_TEXT.matcher(lower).find() ? DOCUMENT : OTHER;
  }

  /** Whether the path is that of a test or of a test's data. */
  public static boolean isTest(String path) {
    return TEST.matcher(path).find();
  }

  /** The name that a file shares with its tests: "cart" for Cart.java and for test_cart.py. */
  public static String subject(String path) {
    var name = path.substring(path.lastIndexOf('/') + 1);
    return AROUND_SUBJECT.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** What follows the last dot of the file's name; empty where there is none. */
  public static String ending(String path) {
    var dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.substring(dot + 1) : "";
  }

  /** The path that {@code relative} means when the file {@code from} says it. */
  public static String resolve(String from, String relative) {
    var segments = new ArrayDeque<String>();
    for (var segment : (foldersOf(from).getLast() + relative).split("/", -1)) {
      switch (segment) {
        case ".." -> segments.pollLast();
        case ".", "" -> {}
        default -> segments.add(segment);
      }
    }
    return String.join("/", segments);
  }

  /** The folders that hold {@code path}, from the root (empty) down, each with a final slash. */
  public static List<String> foldersOf(String path) {
    var folders = new ArrayList<>(List.of(""));
    for (var slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
      folders.add(path.substring(0, slash + 1));
    }
    return folders;
  }
}
