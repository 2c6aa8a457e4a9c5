package dev.gauntlet.review.detect;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Severity;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.FindingIds;
import dev.gauntlet.review.detect.Detection.Kind;
import dev.gauntlet.settings.RepositorySettings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Exact checks on the added lines of every file, excluded ones too. No model can overrule them. */
public final class Detectors {

  private static final Kind EMPTY =
      new Kind(
          Severity.P1,
          "The change is empty",
          "The head does not differ from the merge base, so there is nothing to review.",
          "Add the intended changes, or check that the base is the right one.");

  private Detectors() {}

  /** Whether {@code detected} holds text that a reviewer may have obeyed. */
  public static boolean maySteer(List<Finding> detected) {
    return detected.stream()
        .anyMatch(finding -> finding.title().endsWith(InjectedDirectives.STEERS));
  }

  /** {@code defaults} are the operator's, under which an edited settings file must be valid. */
  public static List<Finding> scan(
      Change change, List<ChangedFile> files, RepositorySettings defaults, FindingIds ids) {
    var repository = change.repository();
    var detectors =
        List.of(
            new CommittedSecrets(),
            new InjectedDirectives(),
            new ConflictMarkers(repository),
            new BidirectionalControls(),
            new UntrustedCheckouts(repository),
            new ScriptInjections(repository),
            new FocusedTests(repository),
            new BrokenSettings(change, defaults));
    var detections =
        files.isEmpty()
            ? Stream.of(Detection.placeless(EMPTY, ""))
            : Stream.concat(
                InjectedDirectives.inDescription(change.description()),
                files.stream()
                    .flatMap(file -> detectors.stream().flatMap(detector -> detector.in(file))));
    return detections
        .collect(
            groupingBy(
                found -> Map.entry(found.kind(), requireNonNullElse(found.path(), "")),
                LinkedHashMap::new,
                toList()))
        .values()
        .stream()
        .map(same -> same.getFirst().toFinding(ids, same.subList(1, same.size())))
        .toList();
  }
}
