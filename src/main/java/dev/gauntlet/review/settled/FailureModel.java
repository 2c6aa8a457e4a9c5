package dev.gauntlet.review.settled;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Edit;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.result.Finding;
import dev.gauntlet.review.prompt.Listing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The section of a document that says what may go wrong, and which failures are accepted. */
public final class FailureModel {
  private static final String USUAL_HEADING = "Failure model";
  private static final Pattern NAME =
      Pattern.compile("(?i)failure[ _-]?model(?: entry)?\\b[\\s:,—–-]*");
  private static final int MOST_TOKENS = 6_000;

  private final ChangedFile file;
  private final Section section;
  private final List<String> lines;

  private FailureModel(ChangedFile file, Section section, List<String> all) {
    this.file = file;
    this.section = section;
    this.lines = section.in(all);
  }

  /**
   * The section under {@code heading}. Without one, that under the usual heading, or else the whole
   * file.
   *
   * @param file the document, as an added file
   */
  public static Optional<FailureModel> in(ChangedFile file, Optional<String> heading) {
    var all = file.addedLines().toList();
    return Section.headed(heading.orElse(USUAL_HEADING), all)
        .or(() ->
            heading.isEmpty() && !all.isEmpty()
                ? Optional.of(new Section(1, all.size()))
                : Optional.empty())
        .map(section -> new FailureModel(file, section, all));
  }

  public String path() {
    return file.path();
  }

  /** Whether a prompt can hold all of it. */
  public boolean fits() {
    return Prompt.estimateTokens(listing()) <= MOST_TOKENS;
  }

  public String listing() {
    return Listing.prose(
        "FAILURE MODEL, from %s at line %d".formatted(Listing.quoted(path()), section.first()),
        String.join("\n", lines),
        Long.MAX_VALUE);
  }

  /**
   * The {@code reviewed} files, with this section's lines as added ones, so that a finding can
   * stand on them.
   */
  public List<ChangedFile> among(List<ChangedFile> reviewed) {
    var own =
        reviewed.stream()
            .filter(other -> other.path().equals(path()) && !other.isDeleted())
            .findFirst();
    var edits = new ArrayList<>(own.map(ChangedFile::edits).orElse(List.of()));
    var untouched = new BitSet();
    untouched.set(section.first(), section.last() + 1);
    edits.forEach(edit -> untouched.clear(edit.newLine(), edit.newEnd()));
    for (var from = untouched.nextSetBit(0);
        from >= 0;
        from = untouched.nextSetBit(untouched.nextClearBit(from))) {
      var run =
          lines.subList(from - section.first(), untouched.nextClearBit(from) - section.first());
      edits.add(new Edit(1, List.of(), from, run));
    }
    edits.sort(comparingInt(Edit::newLine));
    var was = own.orElse(file);
    return Stream.concat(
            reviewed.stream().filter(other -> !other.path().equals(path())),
            Stream.of(
                new ChangedFile(
                    path(),
                    was.oldPath(),
                    was.before(),
                    was.after(),
                    was.content(),
                    edits,
                    List.of())))
        .toList();
  }

  /** Whether {@code finding} stands on one of its entries. */
  public boolean isDisputedBy(Finding finding) {
    var line = requireNonNullElse(finding.line(), 0);
    return path().equals(finding.path()) && section.first() <= line && line <= section.last();
  }

  /** Whether these words speak of a failure model, be there one or not. */
  public static boolean isNamedIn(String words) {
    return NAME.matcher(words).find();
  }

  /** The entry in words such as "failure model: ENTRY". */
  public static String entryIn(String words) {
    var name = NAME.matcher(words);
    return words.substring(name.find() ? name.end() : 0).strip();
  }

  /** Whether it has these very words. */
  public boolean quotes(String words) {
    return !Terms.in(words).isEmpty()
        && squeezed(String.join(" ", lines)).contains(squeezed(words));
  }

  /**
   * Whether it has at least half of an entry's words: a model may shorten one, but not make it up.
   */
  public boolean mayHold(String entry) {
    var terms = Terms.in(entry);
    var own = Terms.in(path() + "\n" + String.join("\n", lines));
    return terms.stream().filter(own::contains).count() * 2 >= terms.size();
  }

  private static String squeezed(String text) {
    return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
  }
}
