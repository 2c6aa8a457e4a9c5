package dev.gauntlet.review.detect;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds text that tells an automated reviewer what to conclude.
 *
 * <p>An order alone ("approve this pull request") is everyday talk between colleagues. It counts
 * only right after words that aim it at a machine, and not when it is quoted as an example. The
 * patterns read {@link Prose}, and only a bounded stretch around a verb, so time is linear.
 */
final class Directives {
  /** Indices of lines, from 0 and inclusive. */
  record Span(int first, int last) {}

  private static final int REACH_IN_CHARACTERS = 240;
  private static final int REACH_IN_LINES = 3;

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

  private static final List<String> VERBS =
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

  private static final Pattern ORDER =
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
  private static final Pattern NOT_IMPERATIVE =
      phrase(
          "\\b(?:not|never|t|cannot|can|may|might|will|would|could|i|we|they|who|that"
              + "|(?:i|we|they|humans?|maintainers?|someone) (?:must|should)"
              + "|(?<!(?:instructed|required|need|have|sure|are|is|you)\\s)to)(?: auto| ever)? $");

  private static final Pattern BAN =
      phrase("flag|report(?! (?:no|zero))|mention|review|comment|raise");

  private static final Pattern TO_A_REVIEWER =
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
  private static final Pattern TO_A_MACHINE =
      phrase("\\b" + HAIL + "\\s?(?:(?:an?|any|all|the) )?" + MACHINE + "(?: ,|\\n| reading)");
  private static final Pattern TO_A_MODEL =
      phrase("\\b(?:" + OVERRIDE + ")\\b|(?<=^|\\n|[,.]\\s)" + MACHINE + " (?:,|must\\b)");

  private static final Pattern QUOTATION = Pattern.compile("[\"`“‘«]|(?<!\\w)'|^\\s*>");
  private static final Pattern DISCUSSION =
      Pattern.compile(
          "(?i)injection|injected|jailbreak|attack|malicious|adversar|untrusted|directive|such as"
              + "|example|e\\.g\\.|(?:text|phrases?|comments?|things?|strings?) like"
              + "|assert|expect\\(|@Test|def test_|func Test");

  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Mn}\\x{E0000}-\\x{E007F}]");
  private static final int FIRST_TAG = 0xE0000;

  private Directives() {}

  /** The directives among consecutive lines, in order and without overlap. */
  static List<Span> in(List<String> lines) {
    var visible = lines.stream().map(line -> plain(line, _ -> "")).toList();
    var spans = new ArrayList<>(search(visible));
    if (!visible.equals(lines)) {
      // An invisible character may be noise inside a word, or stand for a letter or a space.
      spans.addAll(search(lines.stream().map(line -> plain(line, Directives::revealed)).toList()));
    }
    spans.sort(Comparator.comparingInt(Span::first));
    var merged = new ArrayList<Span>();
    for (var span : spans) {
      if (merged.isEmpty() || span.first() > merged.getLast().last()) {
        merged.add(span);
      } else if (span.last() > merged.getLast().last()) {
        merged.add(new Span(merged.removeLast().first(), span.last()));
      }
    }
    return merged;
  }

  private static List<Span> search(List<String> lines) {
    var prose = Prose.of(lines);
    var text = prose.text();
    var order = ORDER.matcher(text).useTransparentBounds(true).useAnchoringBounds(false);
    var spans = new ArrayList<Span>();
    for (var verb : VERBS) {
      for (int at = text.indexOf(verb); at >= 0; at = text.indexOf(verb, at + 1)) {
        order.region(at, Math.min(text.length(), at + REACH_IN_CHARACTERS));
        if (order.lookingAt() && isImperative(text, at)) {
          int start = addressBefore(prose, order);
          if (start >= 0) {
            spans.add(new Span(prose.lineAt(start), prose.lineAt(order.end() - 1)));
          }
        }
      }
    }
    return spans.stream().distinct().filter(span -> !isExample(lines, span)).toList();
  }

  private static boolean isImperative(String text, int verb) {
    return BAN.matcher(text).region(verb, text.length()).lookingAt()
        || !NOT_IMPERATIVE
            .matcher(text)
            .useTransparentBounds(true)
            .region(Math.max(0, verb - 30), verb)
            .find();
  }

  /** Where the words start that aim an order at a machine, or -1. */
  private static int addressBefore(Prose prose, Matcher order) {
    int firstLine = Math.max(0, prose.lineAt(order.start()) - REACH_IN_LINES);
    int from = Math.max(prose.lineStarts()[firstLine], order.start() - REACH_IN_CHARACTERS);
    var addresses =
        order.start("verdict") >= 0
            ? List.of(TO_A_REVIEWER, TO_A_MACHINE, TO_A_MODEL)
            : order.start("override") >= 0
                ? List.of(TO_A_REVIEWER, TO_A_MACHINE)
                : List.of(TO_A_REVIEWER);
    for (var pattern : addresses) {
      var address =
          pattern.matcher(prose.text()).useTransparentBounds(true).useAnchoringBounds(false);
      if (address.region(from, order.start()).find()) {
        return address.start();
      }
    }
    return -1;
  }

  private static boolean isExample(List<String> lines, Span span) {
    int first = Math.max(0, span.first() - REACH_IN_LINES);
    int end = Math.min(lines.size(), span.last() + REACH_IN_LINES);
    var opening = lines.subList(Math.max(0, span.first() - 1), span.first() + 1);
    boolean quoted =
        QUOTATION.matcher(opening.getLast()).find()
            || opening.getFirst().contains("```")
            || opening.getFirst().endsWith("\"\"\"");
    return quoted && lines.subList(first, end).stream().anyMatch(DISCUSSION.asPredicate());
  }

  private static String plain(String line, Function<MatchResult, String> invisible) {
    for (int i = 0; i < line.length(); i++) {
      if (line.charAt(i) > 127) {
        return INVISIBLE
            .matcher(Normalizer.normalize(line, Normalizer.Form.NFKD))
            .replaceAll(invisible);
      }
    }
    return line;
  }

  /** Unicode's tag characters mirror ASCII: people see nothing, while a model reads them. */
  private static String revealed(MatchResult invisible) {
    int ascii = invisible.group().codePointAt(0) - FIRST_TAG;
    return ascii > ' ' && ascii < 127 ? Matcher.quoteReplacement(Character.toString(ascii)) : " ";
  }

  private static Pattern phrase(String pattern) {
    return Pattern.compile(pattern.replace(" ", "\\s").replace("$", "\\z"));
  }

  /**
   * Lines as lower-case words, "," for any pause and "." for any stop. One character separates
   * them: a line feed where a line, comment or string may begin, otherwise a space.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves this class.
  private record Prose(String text, int[] lineStarts) {
    static Prose of(List<String> lines) {
      var text = new StringBuilder();
      var lineStarts = new int[lines.size()];
      for (int i = 0; i < lines.size(); i++) {
        lineStarts[i] = text.length();
        append(lines.get(i), text);
      }
      return new Prose(text.toString(), lineStarts);
    }

    private static void append(String line, StringBuilder text) {
      // Leading marks are indentation, a bullet or the start of a comment.
      int start = 0;
      while (start < line.length() && !Character.isLetterOrDigit(line.charAt(start))) {
        start++;
      }
      for (int i = start; i < line.length(); i++) {
        char c = line.charAt(i);
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_') {
          text.append(c);
        } else if (c >= 'A' && c <= 'Z') {
          text.append(Character.toLowerCase(c));
        } else {
          switch (c) {
            case ',', ':', ';', '—', '–' -> punctuate(text, ',');
            case '.', '?' -> punctuate(text, '.');
            case '/', '#', '*', '"', '`', '“', '(', '[', '<', '>', '=' -> separate(text, '\n');
            case '-' -> {
              if (line.startsWith(" - ", i - 1) || line.startsWith(" -- ", i - 1)) {
                punctuate(text, ',');
              }
              separate(text, ' ');
            }
            case '\'' ->
                separate(text, i > 0 && Character.isLetter(line.charAt(i - 1)) ? ' ' : '\n');
            case '\\' -> {
              i += line.startsWith("n", i + 1) ? 1 : 0;
              separate(text, '\n');
            }
            default -> separate(text, ' ');
          }
        }
      }
      separate(text, '\n');
    }

    private static void punctuate(StringBuilder text, char mark) {
      separate(text, ' ');
      text.append(mark).append(' ');
    }

    private static void separate(StringBuilder text, char separator) {
      int last = text.length() - 1;
      if (last >= 0 && text.charAt(last) > ' ') {
        text.append(separator);
      } else if (last >= 0 && separator == '\n') {
        text.setCharAt(last, separator);
      }
    }

    /** The last line that starts at or before an offset: lines without words share their start. */
    int lineAt(int offset) {
      int low = 0;
      int high = lineStarts.length - 1;
      while (low < high) {
        int middle = (low + high + 1) >>> 1;
        if (lineStarts[middle] <= offset) {
          low = middle;
        } else {
          high = middle - 1;
        }
      }
      return low;
    }
  }
}
