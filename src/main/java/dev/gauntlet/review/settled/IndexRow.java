package dev.gauntlet.review.settled;

import java.util.regex.Pattern;

/** A line of the README that lists a folder's ADRs. */
record IndexRow(String line) {
  private static final Pattern LEADING_NUMBER =
      Pattern.compile("(?i)[\\s|*_\\[-]*+(?:adr[\\s_-]*+)?(\\d++)(?![.)] +\\[)");
  private static final Pattern FILE = Pattern.compile("(?<![\\w.-])([\\w.-]+)\\.md\\b");
  private static final Pattern UNSETTLED =
      Pattern.compile(
          "(?i)super[sc]eded|\\|[\\s*_]*+(proposed|deferred|rejected|deprecated|withdrawn|draft)[\\s*_]*+(\\||$)");

  /** A row is about the first record that it names; a later one may be its successor. */
  boolean isAbout(Adr adr) {
    var number = LEADING_NUMBER.matcher(line);
    if (number.lookingAt() && adr.hasNumber(number.group(1))) {
      return true;
    }
    var file = FILE.matcher(line);
    return file.find()
        && file.group(1).equals(adr.name())
        && !UNSETTLED.matcher(line.substring(0, file.start())).find();
  }

  boolean unsettles() {
    return UNSETTLED.matcher(line).find();
  }
}
