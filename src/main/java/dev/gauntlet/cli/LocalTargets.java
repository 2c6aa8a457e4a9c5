package dev.gauntlet.cli;

import dev.gauntlet.git.Checkout;
import dev.gauntlet.git.Repository;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.settings.SettingsFile;
import dev.gauntlet.store.Memories;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Changes in the user's own clone: a range, or this branch with its uncommitted work. */
final class LocalTargets {
  private static final Pattern RANGE = Pattern.compile("(.*?)\\.\\.\\.?(.*)");

  /** A shallow clone usually follows one branch, so --unshallow alone brings no other. */
  private static final String ALL_OF_A_SHALLOW_CLONE =
      ". This clone is shallow: git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'"
          + " brings every branch, as origin/NAME. In CI, check out with fetch-depth: 0";

  private final Checkout checkout;
  private final Repository repository;
  private final RepositorySettings defaults;

  private LocalTargets(Checkout checkout, RepositorySettings defaults) {
    this.checkout = checkout;
    this.repository = checkout.repository();
    this.defaults = defaults;
  }

  static Target open(
      Path folder, Optional<String> range, Optional<String> base, RepositorySettings defaults) {
    return in(Checkout.at(folder), range, base, defaults);
  }

  static Target in(
      Checkout checkout,
      Optional<String> range,
      Optional<String> base,
      RepositorySettings defaults) {
    var targets = new LocalTargets(checkout, defaults);
    try {
      return range.isPresent() ? targets.range(range.get()) : targets.workingTree(base);
    } catch (RuntimeException e) {
      targets.repository.close();
      throw e;
    }
  }

  /** The default branch as it is committed, as a change that changes nothing. */
  static Target defaultBranch(Path folder, RepositorySettings defaults) {
    var checkout = Checkout.at(folder);
    var name = checkout.defaultBranch();
    if (name.isEmpty()) {
      checkout.repository().close();
      throw new TargetException(
          "This repository has no default branch that Gauntlet can find. Commit to main, or run git"
              + " remote set-head origin --auto");
    }
    return in(checkout, name.map(branch -> branch + ".." + branch), Optional.empty(), defaults);
  }

  private Target range(String text) {
    var range = RANGE.matcher(text);
    if (!range.matches()) {
      throw new TargetException(
          "\"%s\" is not a pull request's number or URL, nor a range A..B. For a branch, write BASE..%1$s; for one commit, %1$s~..%1$s"
              .formatted(text));
    }
    var headName = range.group(2).isEmpty() ? "HEAD" : range.group(2);
    var head = commit(headName);
    return target(
        range.group(1).isEmpty() ? "HEAD" : range.group(1),
        checkout.defaultBranch(),
        headName,
        head,
        head);
  }

  private Target workingTree(Optional<String> base) {
    var head =
        repository
            .commit("HEAD")
            .orElseThrow(() ->
                new TargetException(
                    "This branch has no commit yet, so there is no base to compare with. Commit"
                        + " something first"));
    var usual = checkout.defaultBranch();
    var name =
        base.or(() -> usual)
            .orElseThrow(() ->
                new TargetException(
                    "This repository has no default branch that Gauntlet can find. Name the base"
                        + " with --base REF"
                        + (repository.isShallow() ? ALL_OF_A_SHALLOW_CLONE : "")));
    return target(name, usual, "HEAD", head, checkout.snapshot(head));
  }

  private Target target(
      String baseName,
      Optional<String> defaultBranch,
      String headName,
      String headCommit,
      String head) {
    var baseTip = commit(baseName);
    var base = repository.branch(baseName, baseTip);
    var usual =
        defaultBranch
            .filter(name -> !name.equals(baseName))
            .map(name -> repository.branch(name, commit(name)))
            .orElse(base);
    var mergeBase = repository.mergeBase(baseTip, headCommit);
    return new Target(
        new Change(
            repository, baseTip, mergeBase, head, repository.messages(mergeBase, headCommit)),
        repository
            .settingsEdit(baseName, baseTip, mergeBase, head)
            .explain(SettingsFile.read(base, usual, defaults), defaults),
        Memories.Topic.local(
            checkout.gitFolder(), topicName(baseName, mergeBase, headName, headCommit)));
  }

  /** A branch is followed as it grows. A range that starts or ends at a commit is its own topic. */
  private String topicName(String baseName, String mergeBase, String headName, String headCommit) {
    var branch = checkout.refOf(headName).orElse(headCommit);
    return checkout.refOf(baseName).isPresent() ? branch : mergeBase + ".." + branch;
  }

  private String commit(String revision) {
    return repository
        .commit(revision)
        .orElseThrow(() ->
            new TargetException(
                "There is no commit or branch \"%s\" here. Check the name, or fetch it first%s"
                    .formatted(revision, repository.isShallow() ? ALL_OF_A_SHALLOW_CLONE : "")));
  }
}
