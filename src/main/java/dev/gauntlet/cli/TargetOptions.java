package dev.gauntlet.cli;

import dev.gauntlet.settings.OperatorSettings;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name a change. */
final class TargetOptions {
  @Parameters(
      arity = "0..1",
      paramLabel = "TARGET",
      description = "A pull request's number or URL, or A..B. Default: this branch.")
  private @Nullable String target;

  @Option(
      names = "--base",
      paramLabel = "REF",
      description = "What this branch is compared with. Default: the default branch.")
  private @Nullable String base;

  /** Whether the user named the change or its base. */
  boolean areGiven() {
    return target != null || base != null;
  }

  Target open(OperatorSettings operator, Shell shell) {
    if (target != null && base != null) {
      throw new TargetException(
          "--base is for this branch alone: a pull request or a range has its own. Leave out one of"
              + " the two");
    }
    var named = Optional.ofNullable(target);
    return named
        .flatMap(text -> PullRequestName.in(text, new OnGitHub(operator, shell)))
        .map(PullRequestName::open)
        .orElseGet(() ->
            LocalTargets.open(
                shell.folder(), named, Optional.ofNullable(base), operator.defaults()));
  }
}
