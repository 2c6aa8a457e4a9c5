package dev.gauntlet.review.detect;

import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.git.Checkout;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.FindingIds;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A real change, put through all the detectors. */
abstract class Scan {
  ScratchRepository repository;

  @BeforeEach
  void createRepository(@TempDir Path folder) {
    repository = ScratchRepository.in(folder);
  }

  /** Each finding on the branch, as in "P1 src/a.c:3". */
  List<String> findings() {
    repository.commit("Change");
    var operator = OperatorSettings.from(new Environment(Map.of()));
    try (var objects = Checkout.at(repository.folder()).repository()) {
      var change = new Change(objects, "main", "main", "change", "");
      return Detectors.scan(
              change,
              objects.diff("main", "change", operator.limits()),
              operator.defaults(),
              new FindingIds("f-"))
          .stream()
          .map(finding -> finding.severity() + " " + finding.path() + ":" + finding.line())
          .toList();
    }
  }
}
