package dev.gauntlet.review.prompt;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.batch.Part;
import dev.gauntlet.review.panel.Panel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Words the heading of a changed file: all that its lines do not show. */
public final class Headings {
  private final Panel panel;
  private final Map<String, List<Finding>> knownByPath;

  /** {@code known} are what the detectors found, and what earlier reviews did. */
  public Headings(Panel panel, List<Finding> known) {
    this.panel = panel;
    this.knownByPath =
        known.stream().collect(groupingBy(finding -> requireNonNullElse(finding.path(), "")));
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
    panel.leads(file.path()).stream()
        .collect(
            groupingBy(
                Panel.Lead::risk,
                LinkedHashMap::new,
                Collectors.mapping(lead -> String.valueOf(lead.line()), Collectors.joining(", "))))
        .forEach((risk, lines) -> remarks.add("lead: " + risk + " near line " + lines));
    knownByPath.getOrDefault(file.path(), List.of()).forEach(found -> remarks.add(remark(found)));
    return Listing.heading(
        "CHANGED FILE " + Listing.quoted(file.path()) + " (" + String.join("; ", remarks) + ")");
  }

  private static String remark(Finding found) {
    return found.byDetector()
        ? "already reported at line " + found.line() + ": " + found.title()
        : "an earlier review found %s near line %d: if it still holds, report it under that title"
            .formatted(
                Listing.quoted(Listing.visible(Wording.clip(found.title(), 200))), found.line());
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
