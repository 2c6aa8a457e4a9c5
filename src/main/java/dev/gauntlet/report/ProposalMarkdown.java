package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.result.Proposal;
import dev.gauntlet.result.Wording;
import java.util.StringJoiner;

/** A specification for its maintainer to read, with nothing left out; or why there is none. */
public final class ProposalMarkdown {
  private final Untrusted text = Untrusted.whole();

  private ProposalMarkdown() {}

  public static String of(Proposal proposal) {
    return new ProposalMarkdown().write(proposal);
  }

  private String write(Proposal proposal) {
    var report = new StringJoiner("\n\n", "", "\n");
    report.add(
        "# Specification %s: %s".formatted(proposal.status().word(), text.line(proposal.title())));
    for (var section : proposal.sections()) {
      report
          .add("## " + section.title())
          .add(section.lines().stream().map(this::line).collect(joining("\n")));
    }
    report.add("**Next:** " + text.sentence(proposal.nextAction()));
    return report + (proposal.block().isEmpty() ? "" : "\n" + proposal.block());
  }

  private String line(Proposal.Line line) {
    var isOutput = line.code().contains("\n");
    var words =
        Wording.joined(
            " ",
            text.line(line.lead()),
            isOutput || line.code().isEmpty() ? "" : text.code(line.code()),
            text.line(line.note()));
    // Indented, no line of it can pass for the heading of the block.
    return ("- " + words).strip()
        + (isOutput ? "\n" + text.fence("", line.code()).indent(2).stripTrailing() : "");
  }
}
