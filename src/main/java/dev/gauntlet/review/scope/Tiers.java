package dev.gauntlet.review.scope;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Scope;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.settings.RepositorySettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Every changed file, in exactly one place.
 *
 * @param inFull those that must be read
 * @param bulk those of which a sample is read
 * @param unreadable those that deserve a review and cannot have one
 */
public record Tiers(
    List<ChangedFile> inFull,
    List<Bulk> bulk,
    List<Coverage> unreadable,
    List<Scope.Entry> excluded) {

  public static Tiers of(Change change, List<ChangedFile> files, RepositorySettings settings) {
    var rules = new ScopeRules(change, settings);
    return of(files, rules::place, read -> Bulk.in(read, change.repository()));
  }

  /** Files that the user named are read in full, unless they are ignored or binary. */
  public static Tiers ofNamed(List<ChangedFile> files, RepositorySettings settings) {
    return of(files, file -> ScopeRules.placeNamed(file, settings), _ -> List.of());
  }

  private static Tiers of(
      List<ChangedFile> files,
      Function<ChangedFile, Placement> place,
      Function<List<ChangedFile>, List<Bulk>> bulkIn) {
    var placements = files.stream().map(place).toList();
    var hasSource = placements.stream().anyMatch(Placement.Read.class::isInstance);
    var read = new ArrayList<ChangedFile>();
    var unreadable = new ArrayList<Coverage>();
    var excluded = new ArrayList<Scope.Entry>();
    for (var i = 0; i < files.size(); i++) {
      var file = files.get(i);
      switch (placements.get(i)) {
        case Placement.Read() -> read.add(file);
        // Generated code that changes while nothing else does was probably edited by hand.
        case Placement.Generated() when !hasSource -> read.add(file);
        case Placement.Generated() ->
            excluded.add(new Scope.Entry(file.path(), "generated, as its header on the base says"));
        case Placement.Excluded(var reason) -> excluded.add(new Scope.Entry(file.path(), reason));
        case Placement.Unreadable(var cause) ->
            unreadable.add(Coverage.skipped(file.path(), cause));
      }
    }
    var bulk = bulkIn.apply(read);
    var inBulk =
        bulk.stream()
            .flatMap(group -> group.files().stream())
            .map(ChangedFile::path)
            .collect(toSet());
    return new Tiers(
        read.stream().filter(file -> !inBulk.contains(file.path())).toList(),
        bulk,
        unreadable,
        excluded);
  }

  /** The files that reviewers are given. */
  public List<ChangedFile> read() {
    return Stream.concat(inFull.stream(), bulk.stream().flatMap(group -> group.sample().stream()))
        .toList();
  }

  /** The files that are read, or for which a sample stands. */
  public List<ChangedFile> inScope() {
    return Stream.concat(inFull.stream(), bulk.stream().flatMap(group -> group.files().stream()))
        .toList();
  }

  public Set<String> excludedPaths() {
    return excluded.stream().map(Scope.Entry::path).collect(toSet());
  }

  public List<Scope.Entry> included() {
    return Stream.concat(
            inFull.stream().map(ChangedFile::path), unreadable.stream().map(Coverage::path))
        .map(path -> new Scope.Entry(path, null))
        .toList();
  }

  public Scope.SpotCheck spotCheck() {
    return new Scope.SpotCheck(
        bulk.stream()
            .flatMap(group ->
                group.files().stream().map(file -> new Scope.Entry(file.path(), group.pattern())))
            .toList(),
        bulk.isEmpty() ? "none" : bulk.stream().map(Bulk::declaration).collect(joining(" ")));
  }
}
