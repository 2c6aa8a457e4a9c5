package dev.gauntlet.review.read;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Observation;
import dev.gauntlet.review.anchor.Anchor;
import dev.gauntlet.review.anchor.Anchors;
import dev.gauntlet.review.anchor.Claim;
import dev.gauntlet.review.batch.Part;
import dev.gauntlet.review.change.Fingerprint;
import dev.gauntlet.review.context.Passage;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.review.prompt.Briefing;
import dev.gauntlet.settings.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Readings that need not be paid for twice. One is known by its reviewer and its hunks, and holds
 * while the code that was shown for it stands.
 */
public final class Recollection {
  private final Memory memory;
  private final Reader reader;
  private final Briefing briefing;
  private final Anchors anchors;

  private final boolean steered;

  /** What is read while the change is {@code steered} by a directive must not outlast it. */
  public Recollection(
      Memory memory, Reader reader, Briefing briefing, Anchors anchors, boolean steered) {
    this.steered = steered;
    this.memory = memory;
    this.reader = reader;
    this.briefing = briefing;
    this.anchors = anchors;
  }

  /** One reviewer's answer about one part. The claims' lines count from the part's first edit. */
  record Kept(
      List<Claim> claims,
      List<Observation> observations,
      @Nullable String note,
      boolean byAlternate,
      List<Passage> grounds) {}

  /** What is remembered, and what is left for whom to read. */
  public record Recalled(List<Reading> readings, Panel panel, List<Part> unread) {
    public int unreadFiles() {
      return (int) unread.stream().map(Part::path).distinct().count();
    }
  }

  public Recalled recall(Panel panel, List<Part> parts) {
    var readings = new ArrayList<Reading>();
    var members = new ArrayList<Panel.Member>();
    var unread = Collections.newSetFromMap(new IdentityHashMap<Part, Boolean>());
    for (var member : panel.members()) {
      var own = keyed(member, parts);
      var known = memory.recall(own.stream().map(Map.Entry::getKey).toList(), Kept.class);
      var waiting = new HashSet<String>();
      for (var entry : own) {
        var kept = known.get(entry.getKey());
        if (kept != null && briefing.stillShows(kept.grounds)) {
          readings.add(reading(member, entry.getValue(), kept));
        } else {
          unread.add(entry.getValue());
          waiting.add(entry.getValue().path());
        }
      }
      members.add(new Panel.Member(member.persona(), member.seat(), member.reason(), waiting));
    }
    return new Recalled(
        readings,
        new Panel(members, panel.leadsByPath()),
        parts.stream().filter(unread::contains).toList());
  }

  /** Keeps what was read in full. A blocker that found no place must be asked about again. */
  void keep(Assignment assignment, List<Reading> readings) {
    var done = Reading.doneIn(readings).toList();
    var claims = done.stream().flatMap(reading -> reading.claims().stream()).toList();
    if (steered || claims.stream().anyMatch(claim -> anchors.misses(claim) && isNowhere(claim))) {
      return;
    }
    var rows =
        readings.stream()
            .flatMap(reading -> reading.coverage().stream())
            .collect(toMap(Coverage::path, row -> row, Coverage::with));
    var paths = assignment.paths();
    var planned = assignment.member().seat().map(Seat::route);
    var byAlternate =
        done.stream().anyMatch(reading -> !planned.equals(Optional.of(reading.route())));
    // Observations, and claims about any other file, stay with the reviewer's first.
    var first = paths.getFirst();
    var observations = done.stream().flatMap(reading -> reading.observations().stream()).toList();
    var claimsByPath =
        claims.stream()
            .collect(groupingBy(claim -> anchors.among(paths, claim.path()).orElse(first)));
    var answers = new HashMap<String, Kept>();
    for (var entry : keyed(assignment.member(), assignment.batch().parts())) {
      var part = entry.getValue();
      var row = rows.get(part.path());
      if (row != null && row.wasRead()) {
        var grounds =
            done.stream()
                .flatMap(reading -> reading.grounds().getOrDefault(part.path(), List.of()).stream())
                .toList();
        answers.put(
            entry.getKey(),
            new Kept(
                moved(claimsByPath.getOrDefault(part.path(), List.of()), -start(part)),
                part.path().equals(first) ? observations : List.of(),
                row.note(),
                byAlternate,
                grounds));
      }
    }
    memory.remember(answers);
  }

  private List<Map.Entry<String, Part>> keyed(Panel.Member member, List<Part> parts) {
    var asked = reader.fingerprint(member);
    return parts.stream()
        .filter(part -> member.paths().contains(part.path()))
        .map(part ->
            Map.entry(Fingerprint.of(asked, briefing.fingerprint(part.file(), part.edits())), part))
        .toList();
  }

  private Reading reading(Panel.Member member, Part part, Kept kept) {
    var seat = member.seat().orElseThrow();
    return new Reading.Done(
        member,
        kept.byAlternate ? seat.alternate().orElseThrow() : seat.route(),
        List.of(new Coverage(part.path(), Coverage.Outcome.CLEAN, kept.note)),
        moved(kept.claims, start(part)).stream().filter(claim -> !isOutdated(claim, part)).toList(),
        kept.observations,
        Map.of());
  }

  /** A claim about another file goes with its code. Every blocker had a place when it was kept. */
  private boolean isOutdated(Claim claim, Part part) {
    var elsewhere = anchors.file(claim.path()).filter(file -> !file.path().equals(part.path()));
    return (elsewhere.isPresent() || anchors.misses(claim)) && isNowhere(claim);
  }

  private boolean isNowhere(Claim claim) {
    return anchors.of(claim) instanceof Anchor.Nowhere;
  }

  private static List<Claim> moved(List<Claim> claims, int lines) {
    return claims.stream().map(claim -> claim.movedBy(lines)).toList();
  }

  private static int start(Part part) {
    return part.edits().isEmpty() ? 0 : part.edits().getFirst().newLine();
  }
}
