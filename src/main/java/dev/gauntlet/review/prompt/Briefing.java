package dev.gauntlet.review.prompt;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.result.Finding;
import dev.gauntlet.review.batch.Batch;
import dev.gauntlet.review.batch.Part;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.panel.Panel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * Writes what reviewers are shown of a batch. It is the same for every persona, so it is cached.
 */
public final class Briefing {
  private static final int LINES_AROUND = 3;

  private final Change change;
  private final Panel panel;
  private final Map<String, List<Finding>> detectedByPath;

  public Briefing(Change change, Panel panel, List<Finding> detected) {
    this.change = change;
    this.panel = panel;
    this.detectedByPath =
        detected.stream().collect(groupingBy(finding -> requireNonNullElse(finding.path(), "")));
  }

  public String forReviewers(Batch batch) {
    return Listing.prose(
            "DESCRIPTION, by the author", change.description(), batch.room().description())
        + code(batch);
  }

  /** Without the author's words, so that a claim of intent cannot remove a blocker. */
  public String code(Batch batch) {
    return batch.parts().stream().map(this::listing).collect(joining());
  }

  private String listing(Part part) {
    var file = part.file();
    var head = change.repository().text(file.after());
    var shown = new BitSet();
    part.edits()
        .forEach(edit ->
            shown.set(Math.max(1, edit.newLine() - LINES_AROUND), edit.newEnd() + LINES_AROUND));
    // Lines that are added in another part must not pass for old ones here.
    file.edits().forEach(edit -> shown.clear(edit.newLine(), edit.newEnd()));
    return Listing.heading(
            "CHANGED FILE "
                + Listing.quoted(file.path())
                + " ("
                + String.join("; ", remarks(part))
                + ")")
        + Listing.code(head, shown, part.edits());
  }

  private List<String> remarks(Part part) {
    var file = part.file();
    var remarks = new ArrayList<String>();
    remarks.add(
        file.before().isEmpty()
            ? "added"
            : file.isDeleted()
                ? "deleted"
                : file.isRenamed() ? "renamed from " + Listing.quoted(file.oldPath()) : "modified");
    file.after()
        .or(file::before)
        .ifPresent(version -> {
          if (version.isSubmodule()) {
            remarks.add(
                "a submodule's pointer: its contents exist but are unavailable, so judge the"
                    + " pointer alone");
          } else if (version.isLink()) {
            remarks.add("a symbolic link: the text is its target");
          } else if (file.changesMode()) {
            remarks.add(
                version.isExecutable() ? "now executable" : "now a plain file, not executable");
          }
          if (file.changesLineEndings()) {
            remarks.add("line endings are now " + (version.crlf() ? "CRLF" : "LF"));
          }
        });
    if (!part.isWholeFile()) {
      remarks.add("its other edits are reviewed separately");
    }
    panel
        .leads(file.path())
        .forEach(lead -> remarks.add("lead: " + lead.risk() + " near line " + lead.line()));
    detectedByPath
        .getOrDefault(file.path(), List.of())
        .forEach(found ->
            remarks.add("already reported at line " + found.line() + ": " + found.title()));
    return remarks;
  }
}
