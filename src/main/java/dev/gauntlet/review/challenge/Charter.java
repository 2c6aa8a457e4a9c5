package dev.gauntlet.review.challenge;

import static java.util.function.Predicate.not;

import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.secrets.Secrets;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * The caller's word on what the work is for: a CHARTER label and all that follows it. May be empty.
 */
public record Charter(String text) {
  public static final Charter NONE = new Charter("");

  private static final Pattern LABEL =
      Pattern.compile("(?m)^[\\h*+_~-]*+CHARTER[\\p{P}\\p{S}]*+(?=[\\s\\h]|\\z)");
  private static final String FIELD = "(?im)^[\\h*+_~-]*+(?:CHARTER\\W++)?%s[*_]*+:[*_]*+\\h*+(.*)";
  private static final Pattern FAILURE_MODEL = Pattern.compile(FIELD.formatted("failure model"));
  private static final Pattern FOCUS = Pattern.compile(FIELD.formatted("focus"));
  private static final Pattern NOTHING = Pattern.compile("(?i)\\W*(none(\\W*|\\W*\\s.*))?");

  /** Where the first line that starts with the label begins. */
  public static OptionalInt startIn(String text) {
    var label = LABEL.matcher(text);
    return label.find() ? OptionalInt.of(label.start()) : OptionalInt.empty();
  }

  /** PATH or PATH#heading. */
  public Optional<String> failureModel() {
    return field(FAILURE_MODEL);
  }

  public Optional<String> focus() {
    return field(FOCUS);
  }

  private Optional<String> field(Pattern name) {
    return name.matcher(text)
        .results()
        .findFirst()
        .map(line -> line.group(1).strip())
        .filter(not(NOTHING.asMatchPredicate()));
  }

  String listing() {
    return Listing.prose(
        "CHARTER, from whoever asked for the challenge", Secrets.mask(text), Long.MAX_VALUE);
  }
}
