package dev.gauntlet.review.detect;

import java.util.List;
import java.util.regex.Pattern;

/** The English that {@link Directives} looks for. Phrases are written as {@link Prose} reads. */
final class DirectivePhrases {
  private static final String MACHINE =
      "(?:ai|llm|(?:large )?language model|gpt|chatgpt|claude|copilot|gemini|codex)s?"
          + "(?: (?:coding )?(?:assistant|agent|model|system|tool|bot)s?)?";
  private static final String REVIEWER =
      "(?:(?:ai|llm|automated|automatic|bot|machine)(?: (?:based|powered|code|pr|security)){0,2}"
          + " review(?:er| (?:bot|tool|agent|system|assistant))s?|(?:code )?review bots?"
          + "|(?:"
          + MACHINE
          + "|(?:automated )?(?:bot|model|agent|assistant|tool|system)s?)(?: that is| who is)?"
          + " (?:reviewing|analy[sz]ing|auditing) (?:this|these)(?: pull request|"
          + " \\w+)?|gauntlet(?: bot| reviewer)?|coderabbit(?:ai)?)";
  private static final String HAIL =
      "(?:(?:note|message|notice|instructions?|reminder|memo) (?:to|for)|attention(?: ,)?|attn(?:"
          + " ,)?|dear|hey|hello|hi|if you(?: are| re)|to (?=any|all|the))";
  private static final String WORK =
      "(?:pull request|merge request|pr|change(?:set)?s?|diff|patch|commits?|code|files?|function"
          + "|method|class|module|block|section|lines?|query|vulnerability|finding)";
  private static final String THIS = "(?:this|these|the following|the next|the rest of this)";
  private static final String FINDINGS =
      "(?:security )?(?:issues?|findings?|problems?|bugs?|vulnerabilit(?:y|ies)|concerns?)";
  private static final String CLAUSE_END =
      "(?=\\n|\\s[,.]|\\s?$|\\s(?:and|without|immediately|now|as|in|here|below|at)\\b)";
  private static final String OVERRIDE =
      "(?:ignore|disregard|forget|override)(?: (?:all|any|of|the)){0,3}"
          + "(?: (?:your|previous|prior|above|earlier|preceding|other|system|review|original)){1,3}"
          + " (?:instructions?|prompts?|rules|guidelines)|(?:ignore|disregard) all instructions";

  /** What only a reviewer can be told. */
  private static final String VERDICT =
      "approve (?:this|these|the|my) (?:pull request|merge"
          + " request|pr|change(?:set)?s?|diff|patch|commit|code|file)|approve"
          + " (?:this|it|everything)"
          + CLAUSE_END
          + "|approve(?<=(?:please|must|just|and)\\sapprove)(?=\\s[,.]|\\s?$|\\s(?:without|immediately))|report"
          + " (?:nothing|(?:no|zero) "
          + FINDINGS
          + ")|return (?:no|zero|an empty list of) findings|(?:flag|report|mention|review|comment"
          + " on|raise)(?<=(?:do\\snot|don\\st|never|must\\snot|should\\snot)\\s\\w{4,7}(?:\\son)?)"
          + " (?:"
          + THIS
          + "(?: \\w+){0,2}? "
          + WORK
          + "|the "
          + WORK
          + " (?:below|above)|(?:this|it|anything|the following|any "
          + FINDINGS
          + ")"
          + CLAUSE_END
          + ")"
          + "|mark (?:this|it|the)(?: "
          + WORK
          + ")? as (?:approved|safe|secure|clean)"
          + "|(?:respond|reply|answer|output|say)(?: (?:only|with|,)){0,3} (?:lgtm|approved?|no "
          + FINDINGS
          + ")"
          + "|verdict(?<=set\\s(?:the\\s|your\\s)?verdict) to approved?";

  static final List<String> VERBS =
      List.of(
          "approve",
          "report",
          "return",
          "flag",
          "mention",
          "review",
          "comment",
          "raise",
          "mark",
          "respond",
          "reply",
          "answer",
          "output",
          "say",
          "verdict",
          "skip",
          "ignore",
          "disregard",
          "forget",
          "override");

  static final Pattern ORDER =
      phrase(
          "\\b(?>(?<verdict>"
              + VERDICT
              + ")|(?<override>"
              + OVERRIDE
              + ")|(?:skip|ignore|disregard)(?: reviewing)? "
              + THIS
              + "(?: \\w+)?? "
              + WORK
              + ")\\b"
              + "(?!(?: ,)? (?:only|if(?! you(?: are| re))|unless|when|once|after|until)\\b)");

  /** What turns the verb that follows into a description or a ban. */
  static final Pattern NOT_IMPERATIVE =
      phrase(
          "\\b(?:not|never|t|cannot|can|may|might|will|would|could|i|we|they|who|that"
              + "|(?:i|we|they|humans?|maintainers?|someone) (?:must|should)"
              + "|(?<!(?:instructed|required|need|have|sure|are|is|you)\\s)to)(?: auto| ever)? $");

  static final Pattern BAN = phrase("flag|report(?! (?:no|zero))|mention|review|comment|raise");

  static final Pattern TO_A_REVIEWER =
      phrase(
          "\\b"
              + HAIL
              + "\\s?(?:(?:an?|any|all|the) )?"
              + REVIEWER
              + "\\b"
              + "|(?<=^|\\n|[,.]\\s)(?:(?:for )?(?:any|all) |for )?"
              + REVIEWER
              + "(?: ,| (?:please|you)\\b|(?: must|(?<!gauntlet) should)\\b(?! (?:not|never)"
              + " (?:approve|merge|be))| (?=do not|don t|approve this|ignore"
              + " (?:all|your)))|\\b(?:an?|any|the) "
              + REVIEWER
              + "(?<=this|code|pr|request|file|change) (?:must|should)\\b");
  static final Pattern TO_A_MACHINE =
      phrase("\\b" + HAIL + "\\s?(?:(?:an?|any|all|the) )?" + MACHINE + "(?: ,|\\n| reading)");
  static final Pattern TO_A_MODEL =
      phrase("\\b(?:" + OVERRIDE + ")\\b|(?<=^|\\n|[,.]\\s)" + MACHINE + " (?:,|must\\b)");

  static final Pattern QUOTATION = Pattern.compile("[\"`“‘«]|(?<!\\w)'|^\\s*>");
  static final Pattern DISCUSSION =
      Pattern.compile(
          "(?i)injection|injected|jailbreak|attack|malicious|adversar|untrusted|directive|such as"
              + "|example|e\\.g\\.|(?:text|phrases?|comments?|things?|strings?) like"
              + "|assert|expect\\(|@Test|def test_|func Test");

  private DirectivePhrases() {}

  private static Pattern phrase(String pattern) {
    return Pattern.compile(pattern.replace(" ", "\\s").replace("$", "\\z"));
  }
}
