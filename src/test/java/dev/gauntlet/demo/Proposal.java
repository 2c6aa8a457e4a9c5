package dev.gauntlet.demo;

import dev.gauntlet.fake.github.FakeGitHub;
import dev.gauntlet.fake.github.FakeRepository;
import dev.gauntlet.fake.github.NewPullRequest;
import dev.gauntlet.git.Checkout;
import dev.gauntlet.git.GitException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** The pull request that the demo is about to open; {@code origin} tells the user what it is. */
record Proposal(FakeRepository repository, NewPullRequest pull, String origin) {

  static Proposal sample(FakeGitHub gitHub) throws IOException {
    var sample = Path.of(System.getProperty("gauntlet.home", "."), "test-fixtures", "sample");
    var repository = gitHub.createRepository("demo/shop", filesIn(sample.resolve("base")));
    var pull =
        described(repository.pullRequest(), Files.readString(sample.resolve("description.md")));
    filesIn(sample.resolve("change")).forEach(pull::file);
    return new Proposal(repository, pull, "the sample in test-fixtures");
  }

  static Proposal ofBranch(FakeGitHub gitHub, Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new GitException(folder + " is not a folder");
    }
    var checkout = Checkout.at(folder);
    try (var local = checkout.repository()) {
      var head =
          local.commit("HEAD").orElseThrow(() -> new GitException(folder + " has no commit yet"));
      var branch = checkout.defaultBranch();
      var behind =
          branch.flatMap(local::commit).filter(tip -> !local.mergeBase(tip, head).equals(head));
      var base =
          behind
              .or(() -> local.commit("HEAD~"))
              .orElseThrow(() ->
                  new GitException(
                      folder + " has a single commit, so there is no change to propose"));
      var repository = gitHub.importRepository("demo/project", folder, base, "main");
      var pull = described(repository.pullRequest().head(head), local.messages(base, head));
      return new Proposal(
          repository,
          pull,
          behind.isPresent()
              ? "this branch's commits against " + branch.orElseThrow()
              : "the last commit, as the branch is not ahead of a default branch");
    }
  }

  private static NewPullRequest described(NewPullRequest pull, String text) {
    var parts = text.split("\n", 2);
    return pull.title(parts[0]).body(parts.length > 1 ? parts[1].strip() : null);
  }

  private static Map<String, String> filesIn(Path folder) throws IOException {
    var contents = new TreeMap<String, String>();
    try (var files = Files.walk(folder)) {
      for (var file : files.filter(Files::isRegularFile).toList()) {
        contents.put(folder.relativize(file).toString(), Files.readString(file));
      }
    }
    return contents;
  }
}
