package dev.gauntlet.review.challenge;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Scope;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.review.panel.Persona;
import dev.gauntlet.review.procedure.Procedure;
import dev.gauntlet.review.procedure.Prompts;
import dev.gauntlet.review.settled.FailureModel;
import dev.gauntlet.settings.OperatorSettings;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One hostile reader, who looks for the strongest reasons not to ship code or a document yet. */
public record Challenge(
    Charter charter, Optional<FailureModel> failureModel, boolean readsNamedFiles)
    implements Procedure {
  public static final Challenge OF_A_CHANGE = new Challenge(Charter.NONE, Optional.empty(), false);

  /** How the document lens has a reviewer mark a finding against a quantifier. */
  private static final Pattern UNIVERSAL = Pattern.compile("(?i)universal claim \\W?(\\p{L}+)");

  @Override
  public String instructions() {
    return Stream.of(
            Prompts.read("challenge/challenger.md"),
            readsNamedFiles ? Prompts.read("challenge/named-files.md") : "",
            charterAndItsUse(),
            failureModel
                .map(model -> Prompts.read("challenge/failure-model.md") + "\n" + model.listing())
                .orElse(""))
        .filter(not(String::isEmpty))
        .collect(joining("\n"));
  }

  @Override
  public Panel panel(List<ChangedFile> files, Plan plan, OperatorSettings operator) {
    var usual = Panel.of(files, plan, operator);
    if (files.isEmpty()) {
      return usual;
    }
    var lenses =
        files.stream().flatMap(file -> Lens.of(file).stream()).distinct().sorted().toList();
    var brief =
        lenses.stream().map(Lens::brief).collect(joining("\n"))
            + (plan.focus().isEmpty() ? "" : "\n" + Prompts.read("challenge/focus.md"));
    var primary = usual.members().getFirst();
    var reason = "read as " + lenses.stream().map(Lens::word).collect(joining(" and as "));
    return new Panel(
        List.of(
            new Panel.Member(
                new Persona(Scope.CHALLENGER, brief, List.of()),
                primary.seat(),
                reason,
                primary.paths())),
        usual.leadsByPath());
  }

  @Override
  public boolean wantsObservations() {
    return true;
  }

  @Override
  public boolean checksClaims() {
    return true;
  }

  @Override
  public String forVerifier() {
    return "\n" + Prompts.read("challenge/verifier.md") + "\n" + charterAndItsUse();
  }

  @Override
  public boolean verifiesEveryCandidate() {
    return true;
  }

  @Override
  public Optional<String> soleSubjectOf(Finding finding) {
    return UNIVERSAL
        .matcher(finding.reasoning())
        .results()
        .findFirst()
        .map(claim ->
            "the \"%s\" at line %d of %s"
                .formatted(
                    claim.group(1).toLowerCase(Locale.ROOT), finding.line(), finding.path()));
  }

  private String charterAndItsUse() {
    return charter.text().isEmpty()
        ? ""
        : Prompts.read("challenge/charter.md") + "\n" + charter.listing();
  }
}
