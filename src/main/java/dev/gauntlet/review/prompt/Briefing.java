package dev.gauntlet.review.prompt;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Edit;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.batch.Batch;
import dev.gauntlet.review.batch.Part;
import dev.gauntlet.review.batch.Room;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.Fingerprint;
import dev.gauntlet.review.context.Gatherer;
import dev.gauntlet.review.context.HouseRules;
import dev.gauntlet.review.context.Lookup;
import dev.gauntlet.review.context.Lookups;
import dev.gauntlet.review.context.Passage;
import dev.gauntlet.review.context.Selection;
import dev.gauntlet.review.context.Sources;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.settings.RepositorySettings;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes what a model is shown of a batch. It is the same for every persona, so it is cached. */
public final class Briefing {
  private final Change change;
  private final Sources sources;
  private final HouseRules houseRules;
  private final Headings headings;

  public Briefing(
      Change change, RepositorySettings settings, List<ChangedFile> files, Headings headings) {
    this.change = change;
    this.sources = new Sources(change, settings, files);
    this.houseRules = new HouseRules(change, settings);
    this.headings = headings;
  }

  /** With no leads and no earlier findings. */
  public static Briefing bare(Change change, RepositorySettings settings, List<ChangedFile> files) {
    return new Briefing(
        change, settings, files, new Headings(new Panel(List.of(), Map.of()), List.of()));
  }

  public Brief forReviewers(Batch batch) {
    return forReviewers(List.of(batch)).apply(batch);
  }

  /**
   * Writes each brief when it is asked for, and shares the work that the batches have in common.
   */
  public Function<Batch, Brief> forReviewers(List<Batch> batches) {
    var gatherer = new Gatherer(sources, batches);
    return batch -> forReviewers(batch, gatherer.gather(batch));
  }

  /** What stays the same from batch to batch comes first. */
  private Brief forReviewers(Batch batch, Selection selection) {
    var share = batch.room().prose() / (1 + change.issues().size());
    var issues =
        change.issues().stream()
            .map(issue -> Listing.prose("LINKED ISSUE", issue, share))
            .collect(joining());
    return rulesAndCode(batch, selection)
        .after(Listing.prose("DESCRIPTION, by the author", change.description(), share) + issues);
  }

  /**
   * Without the author's words, so that a claim of intent cannot remove a blocker.
   *
   * @param claims what the candidates say, by path
   */
  public Brief forVerifier(Batch batch, Map<String, String> claims) {
    return rulesAndCode(batch, new Gatherer(sources, List.of()).gather(batch, claims));
  }

  /** The answers to a reviewer's look-ups. */
  public Brief lookedUp(List<Lookup> lookups, List<String> files, Room room) {
    var found = new Lookups(sources).answer(lookups, files, room.lookups());
    return new Brief(
        Listing.prose("LOOK-UPS", String.join("\n", found.remarks()), Integer.MAX_VALUE)
            + excerpts(found.selection().files().stream()),
        List.of(found.selection()));
  }

  /** All that is shown of {@code edits} and does not stand in the head: they and their rules. */
  public String fingerprint(ChangedFile file, List<Edit> edits) {
    return Fingerprint.of(Fingerprint.of(file, edits), houseRules.forFiles(List.of(file.path())));
  }

  public boolean stillShows(List<Passage> passages) {
    return passages.stream().allMatch(passage -> passage.standsIn(sources));
  }

  private Brief rulesAndCode(Batch batch, Selection selection) {
    var paths = batch.paths();
    var changed = paths.stream().map(path -> changedFile(batch.partOf(path), selection));
    return new Brief(
        rules(batch)
            + excerpts(selection.files().stream().filter(shown -> !paths.contains(shown.path())))
            + changed.collect(joining()),
        List.of(selection));
  }

  private String changedFile(Part part, Selection selection) {
    var head = change.repository().text(part.file().after());
    return headings.of(part) + Listing.code(head, selection.linesOf(part.path()), part.edits());
  }

  /** A short text leaves the rest of its share to those after it. */
  private String rules(Batch batch) {
    var rules = houseRules.forFiles(batch.paths());
    var written = new StringBuilder();
    var waiting = rules.size();
    for (var rule : rules.entrySet()) {
      var left = batch.room().prose() - Prompt.estimateTokens(written.toString());
      written.append(
          Listing.prose(
              "HOUSE RULES, from " + Listing.quoted(rule.getKey()),
              rule.getValue(),
              left / Math.min(waiting--, 2)));
    }
    return written.toString();
  }

  private String excerpts(Stream<Selection.Shown> files) {
    return files
        .map(shown ->
            Listing.heading(
                    "CONTEXT %s (%s%s)"
                        .formatted(
                            Listing.quoted(shown.path()),
                            sources.isChanged(shown.path()) ? "as it is after the change; " : "",
                            Listing.visible(Wording.some(shown.reasons(), 3))))
                + Listing.code(shown.text(), shown.lines(), List.of()))
        .collect(joining());
  }
}
