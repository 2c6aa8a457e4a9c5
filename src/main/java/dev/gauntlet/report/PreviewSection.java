package dev.gauntlet.report;

import dev.gauntlet.result.Preview;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The walk through the preview, step by step.
 *
 * @param locally whether the reader has the screenshots' files
 */
record PreviewSection(Optional<Preview> preview, Untrusted text, boolean locally) {
  /** One line for the list of checks, where no browser was started. */
  Stream<Item> whyNone() {
    return preview.filter(it -> !it.attempted()).stream()
        .map(it ->
            Item.remark("No preview was walked. " + text.sentence(it.notes()), Item.Rank.METHOD));
  }

  Section section() {
    return preview
        .filter(Preview::attempted)
        .map(this::section)
        .orElseGet(() -> Section.unlabelled("", List.of()));
  }

  private Section section(Preview walk) {
    var items = new ArrayList<Item>();
    var place = walk.url() == null ? "" : "At " + text.code(walk.url()) + ": ";
    items.add(Item.remark(place + text.sentence(walk.notes()), Item.Rank.METHOD));
    items.addAll(list("Steps", walk.steps(), text::line));
    items.addAll(list("Console errors", walk.consoleErrors(), text::code));
    items.addAll(list("Not allowed, so not reached", walk.refused(), text::code));
    items.addAll(list("Screenshots", locally ? walk.screenshots() : List.of(), text::code));
    return new Section("Preview walk (" + walk.result().word() + ")", "preview detail", items);
  }

  private static List<Item> list(String heading, List<String> lines, UnaryOperator<String> shown) {
    var items =
        lines.stream().map(line -> Item.of("- " + shown.apply(line), Item.Rank.COMMENT)).toList();
    return Section.under("**" + heading + ":**", "", items).items();
  }
}
