package dev.gauntlet.review.audit;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.result.Worded;
import dev.gauntlet.review.procedure.Prompts;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One reviewer of an audit, and the files that give it something to do. */
public enum Lane implements Worded {
  GENERAL,
  CRUFT,
  TEST_QUALITY,
  IDIOMS,
  DATA_VALIDATION,
  SECURITY;

  private static final List<Sign> SURFACES = Sign.listed("surfaces");

  static List<String> words() {
    return Stream.of(values()).map(Lane::word).toList();
  }

  public static Lane named(String name) {
    var word = name.strip().toLowerCase(Locale.ROOT).replace("rspec-quality", "test-quality");
    return Stream.of(values())
        .filter(lane -> lane.word().equals(word))
        .findFirst()
        .orElseThrow(() ->
            new AuditException(
                "There is no lane \"%s\". The lanes are %s"
                    .formatted(name, String.join(", ", words()))));
  }

  /** A lane is skipped when no changed file concerns it. */
  boolean concerns(ChangedFile file) {
    var role = Role.of(file);
    return switch (this) {
      case GENERAL, CRUFT -> true;
      case TEST_QUALITY -> role == Role.TEST;
      case IDIOMS -> role == Role.APP || role == Role.TEST;
      case DATA_VALIDATION -> role == Role.APP || role == Role.MIGRATION;
      case SECURITY ->
          role == Role.APP || role == Role.MIGRATION || (role == Role.CONFIG && opensSurface(file));
    };
  }

  private static boolean opensSurface(ChangedFile file) {
    return file.kind() == FileKind.INSTRUCTIONS
        || !Survey.riskOf(file).categories().isEmpty()
        || SURFACES.stream().anyMatch(sign -> sign.showsIn(file));
  }

  String reason(boolean isConcerned) {
    return switch (this) {
      case GENERAL, CRUFT -> isConcerned ? "it always runs" : "no file can be read";
      case TEST_QUALITY -> isConcerned ? "tests changed" : "no test changed";
      case IDIOMS ->
          isConcerned ? "code changed" : "only configuration, documents or migrations changed";
      case DATA_VALIDATION ->
          isConcerned
              ? "application code or a migration changed"
              : "no application code or migration changed";
      case SECURITY ->
          isConcerned
              ? "code changed, or what is open to the outside"
              : "only tests, configuration or documents changed, with no route, policy, parameter"
                  + " or endpoint";
    };
  }

  String brief(List<Stack> stacks) {
    return Prompts.read("audit/lanes/" + word() + ".md")
        + stacks.stream()
            .flatMap(stack -> Stream.ofNullable(stack.knowledge().get(word())))
            .map(text -> text.strip() + "\n")
            .collect(Collectors.joining());
  }
}
