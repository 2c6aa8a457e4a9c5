package dev.gauntlet.app;

import dev.gauntlet.git.Mirrors;
import dev.gauntlet.process.Folder;
import dev.gauntlet.process.Shelf;
import dev.gauntlet.settings.Upkeep;
import dev.gauntlet.store.Repositories;
import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one node keeps of each repository beside the database: a mirror, and screenshots. */
public record Disk(Path data, Upkeep upkeep, Repositories repositories) {
  private static final String SCREENSHOTS = "screenshots";

  static Path screenshotsOf(Path data, long repositoryId) {
    return data.resolve(SCREENSHOTS).resolve(String.valueOf(repositoryId));
  }

  /** Every node does this from time to time, so one that was down during a removal catches up. */
  public void deleteRemoved() {
    // A repository is noted before anything of it is written, so the disk is listed first.
    var mirrors = new Mirrors(data);
    var mirrored = mirrors.ids();
    var photographed = screenshots().toList();
    var known = repositories.ids();
    mirrored.stream().filter(id -> !known.contains(id)).forEach(mirrors::deleteUnlessInUse);
    var kept = known.stream().map(String::valueOf).collect(Collectors.toSet());
    photographed.stream().filter(folder -> !kept.contains(folder.getName())).forEach(Disk::delete);
  }

  public void prune() {
    var now = Instant.now();
    new Mirrors(data).prune(now.minus(upkeep.mirrorAge()), upkeep.mirrorBytes());
    var walks = screenshots().flatMap(Shelf::entries).flatMap(Shelf::entries);
    Shelf.prune(walks, now.minus(upkeep.screenshotAge()), upkeep.screenshotBytes(), Disk::delete);
  }

  private Stream<File> screenshots() {
    return Shelf.entries(data.resolve(SCREENSHOTS).toFile());
  }

  private static boolean delete(File folder) {
    new Folder(folder.toPath()).delete();
    return true;
  }
}
