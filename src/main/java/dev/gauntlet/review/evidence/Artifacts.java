package dev.gauntlet.review.evidence;

import static java.util.Comparator.comparing;

import dev.gauntlet.checks.reports.Archive;
import dev.gauntlet.checks.reports.ReportFile;
import dev.gauntlet.result.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Downloads the artifacts of one commit that may hold reports, within limits. */
final class Artifacts {
  private static final int MOST = 30;
  private static final long MOST_BYTES_EACH = 50_000_000;
  private static final long MOST_BYTES = 200_000_000;

  /** Whatever its name, an artifact so small is worth a look. */
  private static final long SMALL_BYTES = 1_000_000;

  private static final Pattern PROMISING =
      Pattern.compile("(?i)test|spec|unit|surefire|cov|jacoco|cobertura|report|result|sarif|lint");

  private final Ci ci;
  private final Troubles troubles;
  private final Archive archive = new Archive();
  private long bytesLeft = MOST_BYTES;

  Artifacts(Ci ci, Troubles troubles) {
    this.ci = ci;
    this.troubles = troubles;
  }

  void read(String commit, BiConsumer<Ci.Artifact, ReportFile> reader) {
    var wanted =
        troubles.attempt(() -> ci.artifacts(commit)).orElse(List.of()).stream()
            .filter(artifact -> isPromising(artifact) || artifact.bytes() <= SMALL_BYTES)
            .sorted(
                comparing((Ci.Artifact artifact) -> !isPromising(artifact))
                    .thenComparing(artifact -> !artifact.ofFailedRun())
                    .thenComparing(Ci.Artifact::name)
                    .thenComparingLong(Ci.Artifact::id))
            .toList();
    var unread = new ArrayList<String>();
    for (var i = 0; i < wanted.size(); i++) {
      var artifact = wanted.get(i);
      if (i < MOST && artifact.bytes() <= Math.min(MOST_BYTES_EACH, bytesLeft)) {
        troubles.attempt(() -> read(artifact, report -> reader.accept(artifact, report)));
      } else if (isPromising(artifact)) {
        unread.add(artifact.name());
      }
    }
    if (!unread.isEmpty()) {
      troubles.note(
          "Not read: %s. Gauntlet reads %d artifacts of a commit, up to %d MB each and %d MB in all."
              .formatted(
                  Wording.some(unread, 5),
                  MOST,
                  MOST_BYTES_EACH / 1_000_000,
                  MOST_BYTES / 1_000_000));
    }
  }

  private Ci.Artifact read(Ci.Artifact artifact, Consumer<ReportFile> reader) {
    try {
      var file = Files.createTempFile("gauntlet-artifact", null);
      try {
        ci.download(artifact, file, Math.min(MOST_BYTES_EACH, bytesLeft));
        archive.read(
            artifact.name(),
            file,
            reader,
            problem -> troubles.note(String.valueOf(problem.getMessage())));
        return artifact;
      } finally {
        bytesLeft -= Files.size(file);
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new Ci.Failure(
          "Could not store the artifact %s: %s".formatted(artifact.name(), e), true);
    }
  }

  private static boolean isPromising(Ci.Artifact artifact) {
    return PROMISING.matcher(artifact.name()).find();
  }
}
