package dev.gauntlet.report;

import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Result;
import java.util.StringJoiner;

/** The command line's report: whole, free of HTML, and readable unrendered. */
final class MarkdownFormat implements Format {
  @Override
  public String file() {
    return "report.md";
  }

  @Override
  public String of(Acceptance acceptance) {
    return AcceptanceMarkdown.of(acceptance);
  }

  @Override
  public String of(Result result) {
    return of(result, Audience.OWNER);
  }

  static String of(Result result, Audience audience) {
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
