package dev.gauntlet.review.procedure;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.settings.OperatorSettings;
import java.util.List;

/** What sets one verb's use of the pipeline apart. The defaults are those of {@code review}. */
public interface Procedure {
  Procedure REVIEW = new Procedure() {};

  /** What every reviewer is told first: the job and its bar, then the form of the answer. */
  default String instructions() {
    return Prompts.read("reviewer.md");
  }

  default Panel panel(List<ChangedFile> files, Plan plan, OperatorSettings operator) {
    return Panel.of(files, plan, operator);
  }

  /** Whether reviewers also say what they checked and saw, beside what they found wrong. */
  default boolean wantsObservations() {
    return false;
  }

  /** Whether reviewers are told what earlier reviews found. */
  default boolean tellsEarlierFindings() {
    return true;
  }
}
