package dev.gauntlet.cli;

import dev.gauntlet.report.TriageText;
import dev.gauntlet.result.Audit;
import dev.gauntlet.review.audit.Arbiter;
import dev.gauntlet.review.audit.AuditException;
import dev.gauntlet.review.audit.PunchList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Triage on a terminal. An empty line, or the end of the input, leaves a question open. */
record AuditPrompt(Shell shell, String user) implements Arbiter {
  private static final String CHOICES =
      """
      Which will you fix?
        must-fix | should-fix | all | none | ID ...   accept these; decline the rest, but no must-fix
        decline ID [REASON]                           set one aside
        Enter                                         decide later\
      """;

  @Override
  public void sort(PunchList list) {
    if (list.undecided().isEmpty()) {
      return;
    }
    shell.err().println("\n" + TriageText.list(list.undecided()) + CHOICES);
    while (!list.undecided().isEmpty()) {
      var answer = shell.ask(list.undecided().size() + " undecided> ");
      if (answer.isEmpty()) {
        return;
      }
      try {
        var words = answer.split("\\s+", 3);
        if (words[0].equalsIgnoreCase("decline")) {
          list.decline(words.length > 1 ? words[1] : "", user, words.length > 2 ? words[2] : "");
        } else {
          list.accept(List.of(answer.split("[\\s,]+")), user);
        }
      } catch (AuditException e) {
        shell.tell(e.getMessage() + ".");
      }
    }
  }

  @Override
  public void sortAfterHunt(PunchList list) {
    sort(list);
  }

  @Override
  public Optional<Boolean> wantsHunt(Audit.Hunt offer, List<Audit.Fix> fixes) {
    shell.err().println("\n" + TriageText.offer(offer, fixes));
    return yesOrNo("Run the fresh-eyes bug hunt? [y/n, Enter to decide later] ");
  }

  boolean includesUncommittedWork() {
    return yesOrNo("There is uncommitted work. Audit it with the branch? [y/N] ").orElse(false);
  }

  private Optional<Boolean> yesOrNo(String question) {
    return switch (shell.ask(question).toLowerCase(Locale.ROOT)) {
      case "y", "yes" -> Optional.of(true);
      case "n", "no" -> Optional.of(false);
      case "" -> Optional.empty();
      default -> yesOrNo(question);
    };
  }
}
