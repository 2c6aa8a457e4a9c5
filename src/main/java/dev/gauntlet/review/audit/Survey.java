package dev.gauntlet.review.audit;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.result.Audit;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.scope.Tiers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * What code alone can say of a change before any lane reads it.
 *
 * @param written the changed files that somebody wrote, rather than generated
 */
record Survey(
    List<ChangedFile> written,
    List<Audit.Risk> risks,
    List<Stack> stacks,
    List<Audit.Bypass> bypasses) {
  private static final List<Sign> RISKS = Sign.listed("risks");
  private static final List<Sign> GENERATED = Sign.listed("generated");
  private static final List<Sign> EXPOSURE = Sign.listed("exposure");
  private static final int LIGHT_LINES = 50;
  private static final int LIGHT_FILES = 5;

  static Survey of(Change change, List<ChangedFile> files, Tiers tiers) {
    var excluded = tiers.excludedPaths();
    var written =
        files.stream()
            .filter(file ->
                !excluded.contains(file.path()) && Sign.nameOf(GENERATED, file.path()).isEmpty())
            .toList();
    var stacks = new HashSet<Stack>();
    var bypasses = new ArrayList<Audit.Bypass>();
    for (var file : written) {
      var own = stacksOf(file, change);
      stacks.addAll(own);
      bypasses.addAll(bypassesIn(file, own));
    }
    return new Survey(
        written,
        files.stream().map(Survey::riskOf).filter(risk -> !risk.categories().isEmpty()).toList(),
        Stack.ALL.stream().filter(stacks::contains).toList(),
        bypasses);
  }

  Audit.Size size() {
    return new Audit.Size(
        written.stream().mapToLong(ChangedFile::changedLines).sum(), written.size());
  }

  /** Too small to be worth a call for each lane. */
  boolean isSmall() {
    return size().lines() < LIGHT_LINES && written.size() < LIGHT_FILES;
  }

  static Audit.Risk riskOf(ChangedFile file) {
    var signs = file.kind() == FileKind.DOCUMENT ? List.<Sign>of() : RISKS;
    return new Audit.Risk(
        file.path(),
        signs.stream().filter(sign -> sign.showsIn(file)).map(Sign::name).distinct().toList());
  }

  private static List<Stack> stacksOf(ChangedFile file, Change change) {
    var own = Stack.ALL.stream().filter(stack -> stack.claims(file.path(), change)).toList();
    return own.isEmpty() && file.kind() == FileKind.SOURCE ? List.of(Stack.general()) : own;
  }

  private static List<Audit.Bypass> bypassesIn(ChangedFile file, List<Stack> stacks) {
    var path = file.path();
    var risk =
        FileKind.isTest(path)
            ? Audit.Bypass.Level.LOW
            : Sign.nameOf(EXPOSURE, path)
                .map(Audit.Bypass.Level::valueOf)
                .orElse(Audit.Bypass.Level.MEDIUM);
    var found = new LinkedHashSet<Audit.Bypass>();
    for (var edit : file.edits()) {
      for (var i = 0; i < edit.added().size(); i++) {
        var text = edit.added().get(i);
        var line = edit.newLine() + i;
        stacks.stream()
            .filter(_ -> !Sign.isComment(text))
            .flatMap(stack -> stack.bypasses().matcher(text).results())
            .forEach(call -> found.add(new Audit.Bypass(path, line, call.group(), risk)));
      }
    }
    return List.copyOf(found);
  }
}
