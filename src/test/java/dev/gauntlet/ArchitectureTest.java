package dev.gauntlet;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** Imports point down this list only. */
  private static final List<String> LAYERS =
      List.of(
          "cli",
          "doctor",
          "web",
          "app",
          "github",
          "store",
          "acceptance",
          "review",
          "browser",
          "checks",
          "model",
          "code",
          "git",
          "report",
          "settings",
          "result",
          "secrets",
          "process");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.gauntlet");

  @Test
  void importsPointDown() {
    for (var i = 1; i < LAYERS.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.subList(i, i + 1)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(0, i)))
          .check(PRODUCT);
    }
  }

  @Test
  void everyPackageHasItsPlace() {
    noClasses().should().resideOutsideOfPackages(packages(LAYERS)).check(PRODUCT);
  }

  @Test
  void theStagesOfAReviewHaveNoCycle() {
    slices().matching("dev.gauntlet.review.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void theEngineKnowsNoGitHubServerOrDatabase() {
    noClasses()
        .that()
        .resideInAPackage("dev.gauntlet.review..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.kohsuke..", "io.javalin..", "java.sql..", "org.jdbi..", "okhttp3..")
        .check(PRODUCT);
  }

  private static String[] packages(List<String> layers) {
    return layers.stream().map(layer -> "dev.gauntlet." + layer + "..").toArray(String[]::new);
  }
}
