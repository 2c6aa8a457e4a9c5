package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.acceptance.judge.Callers;
import dev.gauntlet.acceptance.spec.SpecificationText;
import dev.gauntlet.acceptance.specify.Specifier;
import dev.gauntlet.git.Checkout;
import dev.gauntlet.report.Formats;
import dev.gauntlet.report.Json;
import dev.gauntlet.report.ProposalMarkdown;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.panel.Persona;
import dev.gauntlet.settings.OperatorSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "spec",
    description =
        "Turns a ticket into a proven specification, for a maintainer to post. It posts nothing.",
    sortOptions = false)
final class SpecCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "ORIGIN",
      description = "An issue's number or URL, a review comment's URL, or a file with the ticket.")
  private @Nullable String origin;

  @Option(
      names = "--carry",
      paramLabel = "PATH",
      description = "An ignored file or folder that the project's commands need.")
  private List<String> carry = List.of();

  @Option(
      names = "--admit",
      paramLabel = "FILE",
      description = "Proves and admits the specification in FILE, without a model.")
  private @Nullable Path admit;

  @Mixin private final Output output = new Output();
  @Mixin private final Isolation isolation = new Isolation();

  private final Shell shell;

  SpecCommand(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() throws IOException {
    if ((origin == null) == (admit == null) || (admit != null && !carry.isEmpty())) {
      throw new TargetException("Give ORIGIN, with any --carry PATH; or --admit FILE alone");
    }
    if (!output.isIn(Formats.MARKDOWN, Formats.JSON)) {
      throw new TargetException("A specification has no findings. Use --format markdown or json");
    }
    // The block is there to be copied, so a terminal gets it as it is.
    var verbatim = new Shell(shell.environment(), shell.folder(), shell.out(), shell.err());
    var operator = OperatorSettings.from(shell.environment());
    var here = shell.folder().toRealPath();
    try (var opened = LocalTargets.defaultBranch(here, operator.defaults());
        var bench = Contracts.bench(isolation.sandbox(operator, shell), opened.settings(), shell)) {
      var specifier =
          new Specifier(bench, opened.change(), opened.settings(), shell.err()::println);
      if (admit != null) {
        var specification =
            SpecificationText.parse(
                admit.toString(),
                new String(Contracts.bytes("specification", admit, shell), UTF_8));
        return output.deliver(verbatim, () -> outcome(specifier.admit(specification)));
      }
      var ticket = SpecOrigin.read(requireNonNull(origin), operator, opened.settings(), shell);
      var carriage = new SpecCarriage(Checkout.rootOf(here).orElse(here), shell);
      var named = carriage.checked(carry, here, opened.change());
      var callers = new Callers(operator.limits(), Allowance.UNLIMITED);
      return output.deliver(
          verbatim,
          () ->
              outcome(
                  specifier.specify(
                      ticket,
                      operator.seatFor(Persona.FOR_DOCUMENTS),
                      callers,
                      () -> named.isEmpty() ? carriage.ask() : named)));
    }
  }

  /**
   * The JSON of an admitted one is the specification itself, so that it can go straight to the
   * other verbs.
   */
  private static Outcome outcome(Specifier.Specified specified) {
    var proposal = specified.proposal();
    return new Outcome(
        Map.of(
            Formats.MARKDOWN,
                new Outcome.Document("report.md", () -> ProposalMarkdown.of(proposal)),
            Formats.JSON,
                new Outcome.Document(
                    "spec.json",
                    () ->
                        specified
                            .specification()
                            .map(SpecificationText::json)
                            .orElseGet(() -> Json.write(proposal)))),
        switch (proposal.status()) {
          case ADMITTED -> 0;
          case DECLINED, REFUSED -> 1;
          case BLOCKED -> Main.INCOMPLETE;
        });
  }
}
