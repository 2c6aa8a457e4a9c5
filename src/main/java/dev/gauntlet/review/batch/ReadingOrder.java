package dev.gauntlet.review.batch;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.review.panel.Panel;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;

/** Puts the riskiest files first, and related ones side by side, so that they share a batch. */
public final class ReadingOrder {
  private static final Comparator<Key> ORDER =
      comparingInt(Key::risk).reversed().thenComparing(Key::path).thenComparing(Key::follows);

  private ReadingOrder() {}

  private record Key(int risk, String path, boolean follows) {}

  public static List<ChangedFile> of(List<ChangedFile> files, Panel panel) {
    var subjects = new HashMap<String, Key>();
    files.stream()
        .filter(file -> !FileKind.isTest(file.path()))
        .forEach(file -> subjects.putIfAbsent(FileKind.subject(file.path()), keyOf(file, panel)));
    var keys = new HashMap<String, Key>();
    for (var file : files) {
      var subject =
          FileKind.isTest(file.path()) ? subjects.get(FileKind.subject(file.path())) : null;
      keys.put(
          file.path(),
          subject == null ? keyOf(file, panel) : new Key(subject.risk, subject.path, true));
    }
    return files.stream()
        .sorted(comparing(file -> requireNonNull(keys.get(file.path())), ORDER))
        .toList();
  }

  private static Key keyOf(ChangedFile file, Panel panel) {
    var byKind =
        switch (file.kind()) {
          case SOURCE, INSTRUCTIONS -> 3;
          case OTHER -> 2;
          case DOCUMENT -> 0;
        };
    return new Key(
        FileKind.isTest(file.path()) ? 1 : byKind + 2 * panel.leads(file.path()).size(),
        file.path(),
        false);
  }
}
