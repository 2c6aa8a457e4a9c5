package dev.gauntlet.report;

import dev.gauntlet.report.Item.Rank;
import dev.gauntlet.result.Audit;
import dev.gauntlet.result.Band;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Verdict;
import dev.gauntlet.result.Wording;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The parts of a report that only an audit has.
 *
 * @param byComment whether its reader answers in a comment, rather than with flags
 */
record AuditSections(Result result, Audit audit, Untrusted text, boolean byComment) {
  private static final int MOST_NAMED = 10;

  /** "12 findings: 2 must-fix, 6 should-fix, 4 nit", of those that stand. */
  static String counts(List<Finding> findings) {
    var open = findings.stream().filter(Finding::stands).toList();
    var bands = open.stream().collect(Collectors.groupingBy(Band::of, Collectors.counting()));
    return open.isEmpty()
        ? "No open findings"
        : Stream.of(Band.values())
            .map(band -> bands.getOrDefault(band, 0L) + " " + band.word())
            .collect(Collectors.joining(", ", Wording.count(open.size(), "finding") + ": ", ""));
  }

  /** Plain text. */
  static String whyOffered(Audit.Hunt hunt, List<Audit.Fix> fixes) {
    var risky =
        fixes.stream().filter(fix -> fix.band() == Band.MUST_FIX || fix.guardRewrite()).toList();
    if (!risky.isEmpty()) {
      return "You opted out of the bug hunt, but no reviewer has hunted in these fixes: "
          + named(risky)
          + ".";
    }
    return hunt.guardsInDoubt().isEmpty()
        ? "None of the bug hunt's triggers fired."
        : "A later edit may have rewritten a guard, in "
            + Wording.some(hunt.guardsInDoubt(), MOST_NAMED)
            + ".";
  }

  private static String named(List<Audit.Fix> fixes) {
    return Wording.some(
        fixes.stream()
            .map(fix ->
                "%s (%s)%s"
                    .formatted(
                        fix.findingId(),
                        fix.band().word(),
                        fix.guardRewrite() ? " (guard rewrite)" : ""))
            .toList(),
        MOST_NAMED);
  }

  Section preconditions() {
    return Section.unlabelled(
        "precondition",
        audit.preconditions().stream()
            .filter(each -> each.status() != Audit.Precondition.Status.MET)
            .map(each ->
                Item.of(
                    "**Precondition " + each.status().word() + ":** " + text.sentence(each.note()),
                    Rank.VERDICT))
            .toList());
  }

  /** Where the audit stands, and what its reader does next. */
  Section standing() {
    var items =
        Stream.of(
                "## Where the audit stands",
                size(),
                triage(),
                audit.fixes().isEmpty()
                    ? ""
                    : "Cleared so far: " + text.sentence(named(audit.fixes())),
                hunt(),
                text.fence("text", String.join("\n", audit.hunt().decisions())),
                closing())
            .filter(line -> !line.isEmpty())
            .map(line -> Item.remark(line, Rank.OVERVIEW));
    return Section.unlabelled("remark", items.toList());
  }

  private String size() {
    var size = audit.size();
    return "%s changed in %s, without generated ones: %s %d, the most that is easy to review."
        .formatted(
            Wording.count(size.lines(), "line"),
            Wording.count(size.files(), "file"),
            size.large() ? "more than" : "no more than",
            Audit.Size.EASY_TO_REVIEW);
  }

  private String triage() {
    var open = result.findings().stream().filter(Finding::stands).map(Finding::findingId).toList();
    var accepted = open.stream().filter(audit.accepted()::contains).toList();
    var undecided = open.size() - accepted.size();
    var how =
        byComment
            ? "Push fixes or comment `/gauntlet decline ID reason`, then comment `/gauntlet audit`."
            : "Commit fixes and audit again, or decide with `--accept BAND` and `--decline"
                + " ID=REASON`.";
    return ((accepted.isEmpty()
                ? ""
                : "Accepted, and still to fix: "
                    + text.sentence(Wording.some(accepted, MOST_NAMED)))
            + (undecided == 0
                ? ""
                : " " + Wording.count(undecided, "finding") + " to triage. " + how))
        .strip();
  }

  private String hunt() {
    var hunt = audit.hunt();
    var request = byComment ? "`/gauntlet audit hunt`" : "`--hunt`";
    var choice =
        " "
            + request
            + " asks for it, and "
            + (byComment ? "`/gauntlet audit no hunt`" : "`--no-hunt`")
            + " opts out.";
    return switch (hunt.stage()) {
      case WAITING ->
          "The bug hunt is for the final state, so it waits for the audit after the fixes."
              + (hunt.triggers().isEmpty()
                  ? ""
                  : " Its triggers so far: " + text.sentence(String.join("; ", hunt.triggers())))
              + choice;
      case OFFERED -> text.line(whyOffered(hunt, audit.fixes())) + choice;
      case OPTED_OUT -> "You opted out of the bug hunt. " + request + " still runs it.";
      case RAN -> "The bug hunt has run. Only " + request + " starts another.";
      case FAILED -> "The bug hunt did not finish, so the next audit tries it again.";
    };
  }

  private String closing() {
    var stage = audit.hunt().stage();
    var open = result.findings().stream().filter(Finding::stands).toList();
    if ((stage != Audit.Hunt.Stage.RAN && stage != Audit.Hunt.Stage.OPTED_OUT)
        || result.verdict() != Verdict.APPROVE
        || open.stream().map(Finding::findingId).anyMatch(audit.accepted()::contains)) {
      return "";
    }
    var declined =
        result.findings().stream()
            .filter(finding -> finding.state() == Finding.State.DECLINED)
            .toList();
    var grave = declined.stream().filter(Finding::blocksButForDecline).count();
    var known =
        Wording.joined(
            " and ",
            declined.isEmpty()
                ? ""
                : Wording.count(declined.size(), "declined finding")
                    + (grave == 0 ? "" : " (" + grave + " must-fix)"),
            open.isEmpty() ? "" : Wording.count(open.size(), "open finding"));
    return "**The audit is complete, and the branch is ready for human review"
        + (known.isEmpty() ? "" : ", with " + known + " still in it")
        + ".**";
  }

  /**
   * What reviewers ruled out is left out while anything is {@code withheld}: it could tell what.
   */
  Stream<Section> folded(boolean withheld) {
    var risks =
        audit.risks().stream()
            .map(risk ->
                Item.of(
                    "- "
                        + text.code(risk.path())
                        + ": "
                        + text.line(String.join(", ", risk.categories())),
                    Rank.METHOD))
            .toList();
    var bypasses =
        audit.bypasses().stream()
            .map(call ->
                Item.of(
                    "- %s: %s, %s risk"
                        .formatted(
                            text.code(call.path() + ":" + call.line()),
                            text.code(call.call()),
                            call.risk().word()),
                    Rank.COMMENT));
    var ruledOut =
        result.observations().stream()
            .filter(_ -> !withheld)
            .map(seen ->
                Item.of(
                    "- %s: %s %s"
                        .formatted(
                            text.code(seen.agent()),
                            text.sentence(seen.subject()),
                            text.sentence(seen.seen())),
                    Rank.SUPPRESSION));
    return Stream.of(
        Section.counted("Considered but ruled out", "ruled-out concern", ruledOut.toList()),
        Section.counted(
            "Risk note",
            "risky file",
            risks.isEmpty()
                ? List.of(
                    Item.remark(
                        "None: no migration, authorization, money or units, or external"
                            + " integration.",
                        Rank.METHOD))
                : risks),
        Section.counted("Calls that bypass validation", "bypassing call", bypasses.toList()),
        new Section("Lanes", "lane", lanes()));
  }

  private List<Item> lanes() {
    var about =
        (audit.stacks().isEmpty()
                ? ""
                : "Stacks: " + text.sentence(String.join(", ", audit.stacks())))
            + (audit.light() ? " Light mode: one reviewer took every lane that ran." : "");
    return Stream.concat(
            Stream.of(about.strip())
                .filter(line -> !line.isEmpty())
                .map(line -> Item.remark(line, Rank.METHOD)),
            audit.lanes().stream()
                .map(lane ->
                    Item.of(
                        "- %s %s: %s"
                            .formatted(
                                text.code(lane.name()),
                                lane.ran() ? "ran" : "was **skipped**",
                                text.sentence(lane.reason())),
                        Rank.METHOD)))
        .toList();
  }
}
