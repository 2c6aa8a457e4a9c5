package dev.gauntlet.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class LinkedIssuesTest extends AppScenario {
  @Test
  void onlyTheIssuesOfThisRepositoryThatItClosesAreShownMasked() {
    var other = gitHub.createRepository("acme/vault", Map.of("README.md", "A vault.\n"));
    var foreign = other.openIssue("Foreign matter", null);
    assertThat(repository.openIssue("Only mentioned", null)).isEqualTo(foreign);
    var byNumber = repository.openIssue("Empty carts crash", "Log in with " + LEAKED_KEY);
    var byAddress = repository.openIssue("Totals are off", null);
    start();

    var pull =
        settled(
            change()
                .body(
                    """
                    Fixes acme/vault#%1$d, closes %2$s/acme/vault/issues/%1$d, see #%1$d.
                    Fixes #%3$d, resolves %2$s/acme/shop/issues/%4$d and closes #999.
                    """
                        .formatted(foreign, gitHub.url(), byNumber, byAddress)));

    assertThat(onlyRun(pull).conclusion()).isEqualTo("success");
    assertThat(model.calls().getFirst().text())
        .contains("Empty carts crash", "Log in with [masked", "Totals are off", "no such issue")
        .doesNotContain("Foreign matter", "Only mentioned", LEAKED_KEY);
    assertThat(gitHub.requests()).noneMatch(request -> request.path().contains("vault"));
  }
}
