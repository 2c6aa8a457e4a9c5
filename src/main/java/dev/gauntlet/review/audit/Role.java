package dev.gauntlet.review.audit;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import java.util.List;

/** What a changed file is to the choice of lanes. */
enum Role {
  APP,
  TEST,
  MIGRATION,
  CONFIG,
  DOCUMENT;

  private static final List<Sign> SIGNS = Sign.listed("roles");

  /**
   * A file of an unknown kind counts as the application's, so that no lane is skipped by mistake.
   */
  static Role of(ChangedFile file) {
    if (FileKind.isTest(file.path())) {
      return TEST;
    }
    return switch (file.kind()) {
      case DOCUMENT -> DOCUMENT;
      case INSTRUCTIONS -> CONFIG;
      case SOURCE, OTHER -> Sign.nameOf(SIGNS, file.path()).map(Role::valueOf).orElse(APP);
    };
  }
}
