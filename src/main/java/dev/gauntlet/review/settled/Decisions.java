package dev.gauntlet.review.settled;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Edit;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.settings.RepositorySettings;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The ADRs at the tip of the base.
 *
 * @param governing those that are accepted, not superseded, and untouched by the change
 */
public record Decisions(List<Adr> all, List<Adr> governing) {
  public static final Decisions NONE = new Decisions(List.of(), List.of());

  private static final List<String> FOLDERS =
      List.of(
          "docs/adr/", "doc/adr/", "docs/adrs/", "docs/decisions/", "docs/architecture/decisions/");
  private static final String INDEX = "README.md";
  private static final Pattern NO_RECORD =
      Pattern.compile("(?i)/(readme|index|([^/]*-)?template)\\.md$");
  private static final Pattern NUMBERS =
      Pattern.compile("(?i)\\bADRs?[\\s:#_/\\[(-]*+(\\d++(?:(?:,| and| &) \\d{3,}+)*+)");
  private static final Pattern UNNAMED =
      Pattern.compile("(?i)\\b(the|an?|this|that|by|per) (\\w+ )?(ADR|decision record)s?\\b");
  private static final int SHORTEST_TELLING_NAME = 8;

  /** {@code files} are all that the change touches. */
  public static Decisions of(Change change, List<ChangedFile> files, RepositorySettings settings) {
    return FOLDERS.stream()
        .filter(folder -> change.repository().has(change.baseTip(), folder))
        .findFirst()
        .map(folder -> in(folder, change, files, settings))
        .orElse(NONE);
  }

  private static Decisions in(
      String folder, Change change, List<ChangedFile> files, RepositorySettings settings) {
    var repository = change.repository();
    var all =
        repository.list(change.baseTip(), folder).stream()
            .filter(path -> path.endsWith(".md") && !NO_RECORD.matcher(path).find())
            .flatMap(path ->
                repository.text(change.baseTip(), path).map(text -> Adr.of(path, text)).stream())
            .toList();
    var index = folder + INDEX;
    var touched =
        files.stream().flatMap(file -> Stream.of(file.path(), file.oldPath())).collect(toSet());
    var edited =
        files.stream()
            .filter(file -> file.path().equals(index) || file.oldPath().equals(index))
            .flatMap(file -> file.edits().stream().flatMap(Edit::lines))
            .map(IndexRow::new);
    var unsettling =
        repository.text(change.baseTip(), index).stream()
            .flatMap(text -> text.lines().stream())
            .map(IndexRow::new)
            .filter(IndexRow::unsettles);
    var barring = Stream.concat(edited, unsettling).toList();
    return new Decisions(
        all,
        all.stream()
            .filter(adr -> !touched.contains(adr.path()) && !settings.ignores(adr.path()))
            .filter(adr -> adr.isAccepted() && barring.stream().noneMatch(row -> row.isAbout(adr)))
            .toList());
  }

  /** Those that govern, by how much of {@code subject} they speak of. A rare word counts most. */
  public List<Adr> rankedFor(String subject) {
    var wanted = Terms.in(subject);
    var shared = new IdentityHashMap<Adr, List<String>>();
    governing.forEach(
        adr -> shared.put(adr, Terms.in(adr.text()).stream().filter(wanted::contains).toList()));
    var spread =
        shared.values().stream()
            .flatMap(List::stream)
            .collect(groupingBy(word -> word, counting()));
    var scores = new IdentityHashMap<Adr, Double>();
    shared.forEach((adr, words) -> {
      var title = Terms.in(adr.title());
      scores.put(
          adr,
          words.stream()
              .mapToDouble(
                  word -> (title.contains(word) ? 3.0 : 1.0) / spread.getOrDefault(word, 1L))
              .sum());
    });
    return governing.stream()
        .sorted(Comparator.comparingDouble(adr -> -scores.getOrDefault(adr, 0.0)))
        .toList();
  }

  /** What a drop's words cite. An empty entry is an ADR that the base does not have. */
  public List<Optional<Adr>> citedIn(String settledBy, String reason) {
    var words =
        (settledBy.matches("(?s)\\s*\\d{1,5}(\\W.*)?") ? "ADR " : "") + settledBy + "\n" + reason;
    var byNumber =
        NUMBERS
            .matcher(words)
            .results()
            .flatMap(cited -> Pattern.compile("\\D+").splitAsStream(cited.group(1)))
            .flatMap(number -> {
              var found =
                  all.stream()
                      .filter(adr ->
                          adr.hasNumber(number)
                              || (adr.name().startsWith(number) && names(words, adr.name())))
                      .toList();
              return found.isEmpty()
                  ? Stream.of(Optional.<Adr>empty())
                  : found.stream().map(Optional::of);
            });
    var byName =
        all.stream()
            .filter(adr -> names(words, adr.name()) || names(settledBy, adr.title()))
            .map(Optional::of);
    var cited = Stream.concat(byNumber, byName).distinct().toList();
    var unnamed = settledBy.matches("(?is)\\W*ADR\\b.*") || UNNAMED.matcher(words).find();
    return cited.isEmpty() && unnamed ? List.of(Optional.empty()) : cited;
  }

  private static boolean names(String words, String name) {
    return name.length() >= SHORTEST_TELLING_NAME
        && words.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT));
  }
}
