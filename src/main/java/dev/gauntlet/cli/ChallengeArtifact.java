package dev.gauntlet.cli;

import dev.gauntlet.report.ChallengeJson;
import dev.gauntlet.report.ChallengeReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** The file that --out names: the only one that a challenge writes. */
record ChallengeArtifact(String name, Path path) {

  /** Checked before the review, so that a wrong one costs no tokens. */
  static ChallengeArtifact named(String name, Path folder, Set<Path> targets) throws IOException {
    var path = folder.resolve(name);
    var existing =
        Stream.iterate(path, Path::getParent).filter(Files::exists).findFirst().orElseThrow();
    var real = existing.toRealPath().resolve(existing.relativize(path));
    if (Files.isDirectory(existing) == existing.equals(path) || !Files.isWritable(existing)) {
      throw new TargetException(
          "--out %s is not a file that can be written. Name another".formatted(name));
    }
    if (targets.contains(real)) {
      throw new TargetException(
          "--out %s is also a target, and a challenge never edits one. Name another"
              .formatted(name));
    }
    return new ChallengeArtifact(name, real);
  }

  /** Returns what the caller is shown in its place. */
  String write(ChallengeReport report) {
    var runId = UUID.randomUUID().toString();
    try {
      Files.createDirectories(path.getParent());
      Files.writeString(path, ChallengeJson.artifact(report, runId));
    } catch (IOException e) {
      throw new TargetException("--out %s could not be written (%s)".formatted(name, e));
    }
    return ChallengeJson.compact(report, name, runId);
  }
}
