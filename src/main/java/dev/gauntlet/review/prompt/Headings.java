package dev.gauntlet.review.prompt;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Finding;
import dev.gauntlet.review.batch.Part;
import dev.gauntlet.review.panel.Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Words the heading of a changed file: all that its lines do not show. */
public final class Headings {
  private final Panel panel;
  private final Map<String, List<Finding>> detectedByPath;

  public Headings(Panel panel, List<Finding> detected) {
    this.panel = panel;
    this.detectedByPath =
        detected.stream().collect(groupingBy(finding -> requireNonNullElse(finding.path(), "")));
  }

  String of(Part part) {
    var file = part.file();
    var remarks = new ArrayList<String>();
    remarks.add(fate(file));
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
    return Listing.heading(
        "CHANGED FILE " + Listing.quoted(file.path()) + " (" + String.join("; ", remarks) + ")");
  }

  private static String fate(ChangedFile file) {
    if (file.before().isEmpty()) {
      return "added";
    }
    if (file.isDeleted()) {
      return "deleted";
    }
    return file.isRenamed() ? "renamed from " + Listing.quoted(file.oldPath()) : "modified";
  }
}
