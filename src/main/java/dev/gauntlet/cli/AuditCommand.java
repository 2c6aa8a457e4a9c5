package dev.gauntlet.cli;

import dev.gauntlet.git.Checkout;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.audit.Arbiter;
import dev.gauntlet.review.audit.Auditor;
import dev.gauntlet.review.audit.HuntWish;
import dev.gauntlet.review.audit.Lane;
import dev.gauntlet.review.audit.Preconditions;
import dev.gauntlet.review.audit.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "audit",
    description = "Makes a punch list for a finished branch, before it leaves draft.",
    footer = {"", "Lanes: general, cruft, test-quality, idioms, data-validation, security."},
    sortOptions = false)
final class AuditCommand implements Callable<Integer> {
  @Mixin private final ChangeOptions options = new ChangeOptions();

  @Option(names = "--skip", paramLabel = "LANE", split = ",", description = "Leaves a lane out.")
  private List<String> skip = new ArrayList<>();

  @Option(
      names = "--only",
      paramLabel = "LANE",
      split = ",",
      description = "Runs just these lanes.")
  private List<String> only = new ArrayList<>();

  @Option(
      names = "--light",
      description = "Has one reviewer take all lanes, as for a small change.")
  private boolean light;

  @Option(
      names = "--accept",
      paramLabel = "BAND|ID",
      split = ",",
      description =
          "What you will fix: must-fix, should-fix (and worse), all, none, or ids. Declines the"
              + " rest, but never a must-fix.")
  private List<String> accept = new ArrayList<>();

  @Option(names = "--decline", paramLabel = "ID[=REASON]", description = "Sets a finding aside.")
  private List<String> decline = new ArrayList<>();

  @Option(names = "--hunt", description = "Asks for the fresh-eyes bug hunt.")
  private boolean hunt;

  @Option(names = "--no-hunt", description = "Opts this branch out of the bug hunt.")
  private boolean noHunt;

  @Option(names = "--no-prompt", description = "Asks nothing, even on a terminal.")
  private boolean noPrompt;

  private final Shell shell;

  AuditCommand(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() {
    var request = new Request(lanes(only), lanes(skip), light, huntWish());
    if (!options.namesTheChange()) {
      refuseDefaultBranch();
    }
    var user = shell.environment().get("USER").orElse(System.getProperty("user.name"));
    var byFlags = !accept.isEmpty() || !decline.isEmpty();
    var prompt =
        shell.terminal().filter(_ -> !byFlags && !noPrompt).map(_ -> new AuditPrompt(shell, user));
    Arbiter arbiter = prompt.isPresent() ? prompt.get() : new AuditFlags(accept, decline, user);
    return options.run(
        shell,
        job -> {
          var auditor =
              new Auditor(
                  job.change(),
                  job.plan(),
                  request,
                  job.operator(),
                  job.memories(),
                  Allowance.UNLIMITED);
          if (job.planOnly()) {
            return Outcome.of(auditor.forecast());
          }
          if (prompt.isPresent()
              && !Preconditions.isCommitted(job.change())
              && !prompt.get().includesUncommittedWork()) {
            throw new TargetException(
                "Nothing was audited. Commit or stash your work, and audit again");
          }
          // What a triage has not declined, it has accepted.
          var triaged = !accept.isEmpty() || prompt.isPresent();
          return options.conclude(
              auditor.run(
                  found -> job.withEvidence(found, "audit"),
                  job.sandbox(),
                  arbiter,
                  shell.err()::println),
              finding -> triaged || !finding.folded(),
              job,
              shell);
        });
  }

  private static Set<Lane> lanes(List<String> names) {
    return names.stream().map(Lane::named).collect(Collectors.toSet());
  }

  private HuntWish huntWish() {
    if (hunt && noHunt) {
      throw new TargetException(
          "--hunt and --no-hunt contradict each other. Leave out one of the two");
    }
    return hunt ? HuntWish.REQUESTED : noHunt ? HuntWish.OPTED_OUT : HuntWish.UNSAID;
  }

  private void refuseDefaultBranch() {
    var checkout = Checkout.at(shell.folder());
    try (var _ = checkout.repository()) {
      if (checkout.isOnDefaultBranch()) {
        throw new TargetException(
            "An audit is for a feature branch, and this is the default branch. Switch to one, or"
                + " name the change with --base REF or as A..B");
      }
    }
  }
}
