package dev.gauntlet.secrets;

import dev.gauntlet.secrets.Hit.Certainty;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Passwords that a person made up. They look like names, so only their place gives them away: a
 * literal assigned to a name that ends in "password" or "secret". None is live.
 */
final class ChosenPasswords {
  private static final String NAME =
      "(?i:pass(?:word|wd|phrase)|(?<=[_.-])(?:pass|pwd)|(?<secret>secret(?:[_.-]?key)?))";
  private static final String QUOTED =
      "(?:[\"']]?)?+(?:: ?(?i:str|string))?+[ \\t]{0,40}+(?::=|=>|[:=])[ \\t]{0,40}+"
          + "(?<quote>[\"'])(?<quoted>[!-~&&[^\"'`\\\\]]{6,200}+)\\k<quote>";
  private static final String SETTING =
      "(?<sign>=| {1,40}+= {1,40}+|: {1,40}+)(?<bare>[!-~&&[^\"'`\\\\(\\[{<,;]]{6,200}+)"
          + "(?=[ \\t]{0,40}+(?:[\\r\\n#\\\\]|\\z))";

  static final Rule RULE =
      new Rule(
          "pass pwd secret", NAME + "(?:" + QUOTED + "|" + SETTING + ")", ChosenPasswords::judge);

  private static final int LONGEST_KEY = 120;
  private static final Pattern KEY = Pattern.compile("[ \\t]*+(?:[#-] ?|export |ENV )?[\\w.-]*+");

  /**
   * Unlike a keyword argument, a line of .env or properties starts at the margin or in capitals.
   */
  private static final Pattern ENVIRONMENT = Pattern.compile("[\\w.-]*|.*[A-Z]_");

  private static final Pattern WORD = Pattern.compile("[A-Za-z][a-z]{0,15}[:.?]?|[^A-Za-z0-9]+");

  /** The name of a field, a variable or a vault's entry, or a request to fill one in. */
  private static final Pattern LABEL =
      Pattern.compile(
          "(?i)(?=.*(?:passw|passphrase|secret|token|credential"
              + "|(?<![a-z])(?:pass|pwd|key|auth|your|change|replace|todo|test|fake|mock)(?-i:(?![a-z]))))"
              + "[a-z_.:/#=-]+\\d?|(?-i:[A-Z_]+)");

  /** Where a bare value could be code, it must end in a number, or mix in digits or marks. */
  private static final Pattern UNLIKE_CODE =
      Pattern.compile(
          "(?!.*(?:[.:|&?*>]|(?i:base|sha|md|utf|int|bytes?|hash|oauth|argon|aes)_?\\d|[a-z]\\d++[A-Z][a-z]{3}))"
              + "(?:.*\\d.*|.+[@#%^].*|[a-z]+(?:-[a-z]+)+)");

  private ChosenPasswords() {}

  private static @Nullable Hit judge(String text, MatchResult match) {
    var group = match.start("quoted") >= 0 ? "quoted" : "bare";
    var kind = match.start("secret") >= 0 ? "secret" : "password";
    return isChosen(match.group(group)) && (group.equals("quoted") || isSetting(text, match))
        ? new Hit(match.start(group), match.end(group), kind, Certainty.CONTEXT)
        : null;
  }

  private static boolean isChosen(String value) {
    return Credentials.isLiteral(value)
        && !Literals.isStandIn(value)
        && !WORD.matcher(value).matches()
        && !LABEL.matcher(value).matches();
  }

  /** Whether the name and the bare value are a whole line of .env, properties or YAML. */
  private static boolean isSetting(String text, MatchResult match) {
    int from = Math.max(0, match.start() - LONGEST_KEY);
    var before = text.substring(from, match.start());
    var key = before.substring(before.lastIndexOf('\n') + 1);
    return key.length() < LONGEST_KEY
        && KEY.matcher(key).matches()
        && ((match.group("sign").equals("=") && ENVIRONMENT.matcher(key).matches())
            || UNLIKE_CODE.matcher(match.group("bare")).matches());
  }
}
