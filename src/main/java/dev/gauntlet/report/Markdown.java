package dev.gauntlet.report;

import dev.gauntlet.result.Result;
import java.util.StringJoiner;

/** The command line's report: whole, free of HTML, and readable unrendered. */
public final class Markdown {
  private static final Audience OWNER = new Audience(null, false, "");

  private Markdown() {}

  public static String of(Result result) {
    var text = Untrusted.whole();
    var report = new StringJoiner("\n\n", "", "\n");
    report.add("# " + text.line(Title.of(result, OWNER)));
    var sections = new Sections(result, OWNER, text, line -> line);
    for (var section : sections.firstScreen()) {
      if (!section.items().isEmpty()) {
        report.add(Item.join(section.items()));
      }
    }
    for (var section : sections.folded()) {
      report.add("## " + section.label()).add(Item.join(section.items()));
    }
    return report.toString();
  }
}
