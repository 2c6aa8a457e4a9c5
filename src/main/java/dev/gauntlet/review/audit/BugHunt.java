package dev.gauntlet.review.audit;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Scope;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.review.panel.Persona;
import dev.gauntlet.review.procedure.Procedure;
import dev.gauntlet.review.procedure.Prompts;
import dev.gauntlet.review.scope.Tiers;
import dev.gauntlet.settings.OperatorSettings;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The fresh-eyes pass: one reviewer, who is told neither what was found nor why it runs. */
final class BugHunt implements Procedure {
  static final String NAME = "bug-hunt";

  private final Tiers tiers;

  BugHunt(Tiers tiers) {
    this.tiers = tiers;
  }

  @Override
  public String instructions() {
    return Prompts.read("audit/hunt.md");
  }

  @Override
  public Tiers tiers(Change change, List<ChangedFile> files, Plan plan) {
    return tiers;
  }

  @Override
  public Panel panel(List<ChangedFile> files, Plan plan, OperatorSettings operator) {
    var hunter =
        new Panel.Member(
            new Persona(NAME, Prompts.read("audit/lanes/" + NAME + ".md"), List.of()),
            operator.seatFor(NAME),
            "fresh eyes on the final state",
            files.stream().map(ChangedFile::path).collect(Collectors.toSet()));
    return new Panel(files.isEmpty() ? List.of() : List.of(hunter), Map.of());
  }

  @Override
  public String idPrefix() {
    return "h-";
  }

  @Override
  public boolean wantsObservations() {
    return true;
  }

  @Override
  public boolean tellsEarlierFindings() {
    return false;
  }

  /**
   * What kept the {@code hunt} from being whole. A file that nobody can read is not its failure.
   */
  static List<String> gapsOf(Result hunt, Result lanes) {
    var failed =
        hunt.scope().agents().stream().anyMatch(agent -> agent.status() == Scope.Status.FAILED);
    return hunt.gaps().stream()
        .filter(gap -> failed || !lanes.gaps().contains(gap))
        .map(gap -> "The bug hunt did not finish. " + gap)
        .toList();
  }
}
