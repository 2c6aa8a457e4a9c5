package dev.gauntlet.review.reproduce;

import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A model's test: one new file, and the command that runs it. Nothing in it is trusted.
 *
 * @param impossible why no test can show it here, in place of the rest
 * @param quote the words that make the claim, where a claim is tested
 */
record Script(
    String path, String test, String command, @Nullable String impossible, @Nullable String quote) {
  /** Its value is new in every run, so no compiler that echoes the test's source can print it. */
  static final String MARK = "FAULT_MARK";

  static final AnswerFormat<Script> FORMAT =
      AnswerFormat.of("reproduction", Resources.read("answers/reproduction.json"), Script.class);

  private static final int LONGEST = 12_000;
  private static final Pattern PATH =
      Pattern.compile("(?!.*(^|/)\\.{1,2}(/|$))([\\w.@+-]{1,100}/){0,20}[\\w.@+-]{1,100}");
  private static final String READS =
      "\\b(grep|rg|diff|cmp|sed|awk|cat|wc|\\w+sum|open|[Rr]ead\\w*)\\b.*\\b";

  boolean givesUp() {
    return impossible != null && test.isBlank();
  }

  /** What is shown and stored is what is run. */
  Script masked() {
    return new Script(
        Secrets.mask(path),
        Secrets.mask(test),
        Secrets.mask(command),
        impossible == null ? null : Secrets.mask(impossible),
        quote == null ? null : Secrets.mask(quote));
  }

  /**
   * Why it may not be run, in words for the model.
   *
   * @param underTest the files whose behaviour must be observed, and not their text
   */
  List<String> flaws(Predicate<String> exists, List<String> underTest) {
    var flaws = new ArrayList<String>();
    if (givesUp()) {
      return flaws;
    }
    if (!PATH.matcher(path).matches() || exists.test(path)) {
      flaws.add("The path must be that of a new file inside the repository.");
    }
    if (test.length() + command.length() > LONGEST || command.isBlank() || command.contains("\0")) {
      flaws.add(
          "There must be a command, and with the test it must be under %,d characters."
              .formatted(LONGEST));
    } else if (underTest.stream().anyMatch(this::readsTextOf)) {
      flaws.add("The test must run the code, and not read or edit its source.");
    }
    if (!test.contains(MARK) || command.contains(MARK)) {
      flaws.add(
          "The test must print the variable " + MARK + ", and the command must not mention it.");
    }
    return flaws;
  }

  private boolean readsTextOf(String file) {
    var name = file.substring(file.lastIndexOf('/') + 1);
    return Pattern.compile(READS + Pattern.quote(name) + "\\b")
        .matcher(test + "\n" + command)
        .find();
  }
}
