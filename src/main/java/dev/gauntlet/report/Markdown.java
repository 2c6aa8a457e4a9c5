package dev.gauntlet.report;

import dev.gauntlet.result.Result;
import java.util.StringJoiner;

/** The command line's report: whole, free of HTML, and readable unrendered. */
public final class Markdown {
  private static final Audience OWNER = new Audience(null, false, "");

  private Markdown() {}

  public static String of(Result result) {
    return of(result, OWNER);
  }

  /** For a page that anyone can read, such as the job summary of a public repository. */
  public static String forThePublic(Result result) {
    return of(result, new Audience(null, true, "Run `gauntlet review` for them."));
  }

  private static String of(Result result, Audience audience) {
    var text = Untrusted.whole();
    var report = new StringJoiner("\n\n", "", "\n");
    report.add("# " + text.line(Title.of(result, audience)));
    var sections = new Sections(result, audience, text, line -> line);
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
