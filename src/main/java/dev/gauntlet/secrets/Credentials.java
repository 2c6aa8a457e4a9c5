package dev.gauntlet.secrets;

import dev.gauntlet.secrets.Hit.Certainty;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Values of no known format, which their surroundings show to be secret. None is live. */
final class Credentials {
  private static final String QUOTE = "\\\\{0,3}+[\"'`]";
  private static final String GAP = "[ \\t]{0,40}+";

  private static final String TYPE = "(?i:&?str(?:ing)?\\??|SecretStr|Optional\\[str]|\\[]byte)";

  /** The rest of a name, unless it says that the value is something about the secret. */
  private static final String NAME_END =
      "(?![_.-]?(?i:ids?|ur[il]|name|type|path|file|hash|sha\\d*|digest|address|i[sz]er|pattern"
          + "|regexp?|chars|alphabet|version|arn)(?![a-z]))\\w{0,24}+(?:[.-](?:key|value|base))?+";

  /** Also the markup and YAML that give the name and the value as two attributes. */
  private static final String ASSIGNS =
      "(?:"
          + QUOTE
          + "]?)?+(?:"
          + "\\s{1,40}+value[=:]"
          + "|(?::? "
          + TYPE
          + "|\\[\\d{0,4}])?"
          + GAP
          + "(?::=|=>|\\?=|={1,3}+)"
          + "|"
          + GAP
          + ":|>(?:<!\\[CDATA\\[)?)";

  private static final String QUOTED =
      "(?:"
          + ASSIGNS
          + "|"
          + QUOTE
          + ",|\\(| )\\s{0,40}+(?:\\[]byte\\(|[bru@])?"
          + QUOTE
          + "(?<quoted>[!-~&&[^\"'`\\\\]]{6,2000}+)"
          + QUOTE;
  private static final String BARE =
      "(?:"
          + ASSIGNS
          + "| (?=[\\w-]{20}))"
          + GAP
          + "(?<bare>[\\w+/=.~!@#%^*$-]{8,500}+)(?![^\\s;,&\"'`<)}\\]\\\\])";
  private static final String VALUE = NAME_END + "(?:" + QUOTED + "|" + BARE + ")";

  private static final Pattern NOT_A_CREDENTIAL =
      Pattern.compile(
          "://|^(?:sha\\d+[-:]|h1:|urn:|arn:|[.~]{1,2}/|/[a-z]+/|[~^=>v]{0,2}\\d+\\.\\d|\\d{4}-\\d\\d-)"
              + "|\\[\\w-\\w|^[\\w.+-]+@[\\w-]+\\.[a-z.]+$|^0x\\p{XDigit}{1,16}[lLuU]*$");
  private static final Pattern EXPRESSION =
      Pattern.compile("(?!.*[A-Za-z0-9]{20})(?:.*[.=][A-Za-z_$!].*|[\\w$]{0,11}|[!*+~-].*)");
  private static final Pattern CHOSEN_PASSWORD = Pattern.compile("(?=.*\\d)(?=.*[A-Za-z])[^_.-]+");
  private static final Pattern IDENTIFIER = Pattern.compile("[\\w$]+!?");
  private static final Pattern STOCK_WORD =
      Pattern.compile(
          "(?i)(?:[a-z_-]*[_-])?(?:my|your|db)?(?:pass(?:word|wd)?|pwd?|secret|token|key)|x+|\\*+|\\W*|true|false|null");

  static final List<Rule> RULES =
      List.of(
          named(
              "password",
              "pass pwd",
              "(?i:pass(?:word|wd|phrase)|pwd)|(?<![A-Za-z])(?i:pass)(?![A-Za-z])",
              Credentials::isPassword),
          named("secret", "secret credential", "(?i:secret|credential)", Credentials::isGenerated),
          named(
              "token",
              "token _auth",
              "(?i:(?<!PublicKey)token|_auth\\b)",
              Credentials::isGenerated),
          named(
              "key",
              "key",
              "(?i:key(?<=(?:api|access|private|signing|encryption|master|license|client|app"
                  + "|account|auth|shared|service|subscription|hmac)[_. -]?key))"
                  + "|KEY(?<=_KEY)(?<!(?:PUBLIC|PUB|CACHE|GPG)_KEY)",
              Credentials::isGenerated),
          within(
              "password",
              "://",
              "://[^\\s:/?#\"'`<>\\[]{0,100}+:(?!\\d{1,5}[?#,;])([^\\s/\"'`<>\\\\]{1,200})@(?=[\\w$\\[{%/])",
              Credentials::isSpelledOut),
          within(
              "password",
              "password= pwd=",
              "(?:(?<=[;?&])|(?<=;"
                  + " )(?=P))(?i:password|pwd)=([^\\s;&\"'`<>()\\[\\\\]{4,200}+)(?![(\\[])",
              value -> isSpelledOut(value) && !value.matches("[a-z]\\w*[.,].*")),
          within(
              "credential",
              "authorization",
              "(?i:authorization)(?:"
                  + QUOTE
                  + "]?)?"
                  + GAP
                  + "(?:=>|[:=,])"
                  + GAP
                  + "(?:(?:"
                  + QUOTE
                  + ")?(?i:bearer|basic|token|bot|apikey|negotiate) |"
                  + QUOTE
                  + "|(?=[\\w+/=-]{24}))"
                  + "((?>[\\w+/=.~:-]{7,4000}[\\w=]))(?![+/.~:-]{0,40}+[\\w(\\[])",
              value -> isGenerated(value) || CHOSEN_PASSWORD.matcher(value).matches()),
          within(
              "credential",
              "bearer",
              "(?i:bearer) ((?>[\\w+/=.~-]{15,4000}[\\w=]))(?![+/.~-]{0,40}+[\\w(\\[])",
              Credentials::isGenerated),
          // An AWS secret key has no prefix, but tends to follow its access key.
          within(
              "AWS secret key",
              "AKIA ASIA",
              "(?<![A-Za-z0-9])A[KS]IA[A-Z0-9]{16}\\b(?s:.{1,80}?)(?<![\\w+/])([A-Za-z0-9+/]{40})(?![\\w+/=])",
              value -> isGenerated(value) && !value.matches("\\p{XDigit}+")));

  private Credentials() {}

  private static Rule named(String kind, String anchors, String name, Predicate<String> secret) {
    return new Rule(
        anchors,
        "(?:" + name + ")" + VALUE,
        (_, match) -> {
          var group = match.start("quoted") >= 0 ? "quoted" : "bare";
          var value = match.group(group);
          return secret.test(value) && !(group.equals("bare") && isCode(value))
              ? new Hit(match.start(group), match.end(group), kind, Certainty.CONTEXT)
              : null;
        });
  }

  private static Rule within(
      String kind, String anchors, String pattern, Predicate<String> secret) {
    return new Rule(
        anchors,
        pattern,
        (_, match) ->
            secret.test(match.group(1))
                ? new Hit(match.start(1), match.end(1), kind, Certainty.CONTEXT)
                : null);
  }

  private static boolean isCode(String value) {
    return EXPRESSION.matcher(value).matches()
        || (IDENTIFIER.matcher(value).matches() && !Literals.looksRandom(value));
  }

  private static boolean isGenerated(String value) {
    return Literals.looksRandom(value) && isLiteral(value);
  }

  private static boolean isPassword(String value) {
    return (Literals.looksRandom(value) || CHOSEN_PASSWORD.matcher(value).matches())
        && isLiteral(value);
  }

  static boolean isLiteral(String value) {
    return !Literals.isReference(value) && !NOT_A_CREDENTIAL.matcher(value).find();
  }

  private static boolean isSpelledOut(String value) {
    return !Literals.isReference(value) && !STOCK_WORD.matcher(value).matches();
  }
}
