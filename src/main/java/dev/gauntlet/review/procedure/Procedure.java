package dev.gauntlet.review.procedure;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Finding;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.review.scope.Tiers;
import dev.gauntlet.review.settled.FailureModel;
import dev.gauntlet.settings.OperatorSettings;
import java.util.List;
import java.util.Optional;

/** What sets one verb's use of the pipeline apart. The defaults are those of {@code review}. */
public interface Procedure {
  Procedure REVIEW = new Procedure() {};

  /** What every reviewer is told first: the job and its bar, then the form of the answer. */
  default String instructions() {
    return Prompts.read("reviewer.md");
  }

  default Tiers tiers(Change change, List<ChangedFile> files, Plan plan) {
    return readsNamedFiles()
        ? Tiers.ofNamed(files, plan.settings())
        : Tiers.of(change, files, plan.settings());
  }

  default Panel panel(List<ChangedFile> files, Plan plan, OperatorSettings operator) {
    return Panel.of(files, plan, operator);
  }

  /**
   * Declines go by id, so one of a nit here must not silence another verb's finding in that code.
   */
  default String idPrefix() {
    return "f-";
  }

  /** Whether reviewers also say what they checked and saw, beside what they found wrong. */
  default boolean wantsObservations() {
    return false;
  }

  /**
   * Whether the user named the files. Then no rule leaves one out, and no fault predates the
   * change.
   */
  default boolean readsNamedFiles() {
    return false;
  }

  /** Whether a sandbox is for testing the observations, in place of the project's checks. */
  default boolean checksClaims() {
    return false;
  }

  default Optional<FailureModel> failureModel() {
    return Optional.empty();
  }

  /** What the verifier is told after its own brief. */
  default String forVerifier() {
    return "";
  }

  default boolean verifiesEveryCandidate() {
    return false;
  }

  /** Names what {@code finding} is about, if that gets one finding however many are raised. */
  default Optional<String> soleSubjectOf(Finding finding) {
    return Optional.empty();
  }

  /** Whether reviewers are told what the exact checks and earlier reviews found. */
  default boolean tellsEarlierFindings() {
    return true;
  }
}
