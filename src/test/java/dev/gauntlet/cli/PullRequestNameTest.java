package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PullRequestNameTest extends AtTheCommandLine {
  @Test
  void reviewsAForkByItsUrlFromAnyFolderAndPublishesNothing() {
    var hosted =
        gitHub.createRepository("acme/forked", Map.of(".github/gauntlet.yml", "ignore: b.py"));
    var pull =
        hosted
            .pullRequest()
            .title("Count from two")
            .fromFork()
            .file(".github/gauntlet.yml", "ignore: a.py")
            .file("a.py", "a = 2\n")
            .file("b.py", "b = 2\n")
            .open();
    hosted.commit("main", Map.of("later.py", "c = 1\n"));
    variables.put("GH_TOKEN", gitHub.userToken());
    folder = scratch;

    assertThat(reviewed(pull.url() + "/files#diff"))
        .containsExactly(".github/gauntlet.yml", "a.py");
    assertThat(model.calls().getFirst().text()).contains("Count from two");
    assertThat(gitHub.writes()).isEmpty();
  }

  @Test
  void aNumberBelongsToTheFirstRemoteOnThisGitHub() {
    var hosted = gitHub.createRepository("acme/shop.js", Map.of("a.py", "a = 1\n"));
    var pull = hosted.pullRequest().file("a.py", "a = 2\n").open();
    variables.put("GITHUB_TOKEN", gitHub.userToken());
    assertRefused(review("1"), "no remote \"upstream\" or \"origin\"");

    repository.git("remote", "add", "origin", "git@127.0.0.1:acme/shop.js.git");
    repository.git("remote", "add", "upstream", scratch.toString());
    assertThat(result("1").head()).isEqualTo(pull.head());

    repository.git("remote", "set-url", "origin", gitHub.url() + "/ada/fork");
    repository.git("remote", "set-url", "upstream", hosted.cloneUrl().toString());
    assertThat(result("#1").head()).isEqualTo(pull.head());
    assertRefused(review("2"), "pull request 2 of acme/shop.js", "404");
  }

  @Test
  void onlyAPrivateRepositoryNeedsAToken() {
    var hosted = gitHub.createRepository("acme/closed", Map.of("a.py", "a = 1\n"));
    var url = hosted.pullRequest().file("a.py", "a = 2\n").open().url().toString();
    assertRefused(review(url), "for a private repository, set GH_TOKEN");

    hosted.makePublic();
    assertThat(reviewed(url)).containsExactly("a.py");

    variables.put("GH_TOKEN", "stale");
    assertRefused(review(url), "401", "the token in GH_TOKEN or GITHUB_TOKEN");
  }

  @Test
  void aUrlOnAnotherHostIsNeverFetched() {
    var before = List.copyOf(gitHub.requests());
    // The same stand-in under another name, so that a request would be seen.
    var other = "http://localhost:" + gitHub.url().getPort();

    assertRefused(review(other + "/acme/shop/pull/1"), "set GAUNTLET_GITHUB_URL");
    assertThat(gitHub.requests()).isEqualTo(before);
  }
}
