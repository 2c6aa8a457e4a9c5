package dev.gauntlet.secrets;

import dev.gauntlet.secrets.Hit.Certainty;
import dev.gauntlet.secrets.Hit.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * PEM, OpenSSH and PGP private keys. The body is the base64 that closely follows a header, whatever
 * quotes, escapes or comment marks lie between its lines.
 */
final class PrivateKeys {
  static final Rule RULE =
      new Rule(
          "BEGIN",
          "(?<=---[- ])BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)? ?-{4,5}",
          PrivateKeys::bodyAfter);

  /** The next thing that is not white space. Any header ends the body, so none is read twice. */
  private static final Pattern PART =
      Pattern.compile(
          "(?<end>----[- ]END)|(?<stop>---[- ]BEGIN|\\[masked )|\\\\{1,4}+[nrt]"
              + "|(?<base64>(?:[A-Za-z0-9+/=]++|\\\\/|\\\\u00(?:2[bBfF]|3[dD])){1,200}+)|\\S");

  private static final Pattern STANDS_ALONE =
      Pattern.compile(
          "(?<=[\\s\"'`]|\\\\[nr])[^\\s\"'`\\\\]++(?=[\"'`\\\\]|[ \\t]*+(?:[\\r\\n=-]|\\z))");

  /** Visible characters that may precede the first line, where the armour's own fields stand. */
  private static final int LONGEST_PREAMBLE = 200;

  private static final int LONGEST_JOINT = 40;
  private static final int FULL_LINE = 40;
  private static final int NARROW_LINE = 16;

  /** An Ed25519 key in PKCS#8. */
  private static final int SHORTEST_KEY = 64;

  private PrivateKeys() {}

  private static @Nullable Hit bodyAfter(String text, MatchResult header) {
    var body = new ArrayList<Range>();
    var shortLines = new ArrayList<Range>();
    var part = PART.matcher(text).region(header.end(), text.length());
    var alone = STANDS_ALONE.matcher(text).useTransparentBounds(true);
    int room = LONGEST_PREAMBLE;
    while (room > 0 && part.find() && part.start("stop") < 0) {
      if (part.start("end") >= 0) {
        body.addAll(shortLines);
        return hit(body, isWhole(text, body, part.start()));
      }
      var range = new Range(part.start(), part.end());
      int length = range.end() - range.start();
      room -= length;
      if (part.start("base64") < 0 || length < 3) {
        continue;
      }
      boolean isLine = alone.region(range.start(), range.end()).lookingAt();
      if (length >= (isLine ? NARROW_LINE : FULL_LINE)
          && isEncoded(part.group(), !body.isEmpty())) {
        body.addAll(shortLines);
        shortLines.clear();
        body.add(range);
        room = LONGEST_JOINT;
      } else if (isLine && !body.isEmpty()) {
        shortLines.add(range);
        room += length;
      }
    }
    if (!shortLines.isEmpty() && isLastLine(text, body.getLast(), shortLines.getFirst())) {
      body.add(shortLines.getFirst());
    }
    return hit(body, false);
  }

  private static boolean isEncoded(String run, boolean inBody) {
    // These open the DER sequence of a key, whose first bytes are far from random.
    return run.startsWith("MI")
        || run.startsWith("MC4")
        || (inBody && run.length() >= FULL_LINE)
        || Literals.looksRandom(run);
  }

  /** With no footer to vouch for it, a short line has to look like the end of the base64. */
  private static boolean isLastLine(String text, Range previous, Range line) {
    var run = text.substring(line.start(), line.end());
    return text.charAt(previous.end() - 1) != '='
        && (run.endsWith("=")
            || Literals.looksRandom(run)
            || run.matches("(?=.+[A-Z0-9])(?:.{4}){1,2}"));
  }

  private static boolean isWhole(String text, List<Range> body, int footer) {
    if (body.stream().mapToInt(line -> line.end() - line.start()).sum() < SHORTEST_KEY) {
      return false;
    }
    var written = text.substring(body.getFirst().start(), footer);
    return !Literals.isStandIn(written)
        && !written.contains("...")
        && !written.contains("…")
        && written.chars().distinct().count() > 24;
  }

  private static @Nullable Hit hit(List<Range> body, boolean whole) {
    return body.isEmpty()
        ? null
        : new Hit(body, "private key", whole ? Certainty.LIVE : Certainty.FORMAT);
  }
}
