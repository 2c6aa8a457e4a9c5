package dev.gauntlet.checks.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.git.Checkout;
import dev.gauntlet.settings.Rung;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiscoveryTest {
  private static final String SCRIPTS =
      "{\"scripts\": {\"lint\": \"eslint\", \"test\": \"mocha\"}}";

  private ScratchRepository project;

  @BeforeEach
  void create(@TempDir Path folder) {
    project = ScratchRepository.in(folder);
  }

  @ParameterizedTest
  @CsvSource({
    "package.json package-lock.json, npm ci, npm run test",
    "package.json pnpm-lock.yaml, pnpm install --frozen-lockfile, pnpm run test",
    "package.json yarn.lock, yarn install --frozen-lockfile, yarn run test",
    "pom.xml, mvn -B -q -DskipTests verify, mvn -B -o verify",
    "build.gradle.kts gradlew, sh gradlew --no-daemon assemble, --offline check",
    "Cargo.toml Cargo.lock, cargo fetch --locked, cargo test --offline --workspace",
    "go.mod, go mod download, go test ./...",
    "pyproject.toml uv.lock tests/test_a.py, uv sync --frozen, -m unittest discover -s tests",
    "Gemfile Gemfile.lock .rspec, BUNDLE_FROZEN=true, bundle exec rspec"
  })
  void knowsEachBuildSystem(String files, String install, String test) {
    Stream.of(files.split(" ")).forEach(file -> project.write(file, SCRIPTS));

    var scripts = scripts(Map.of(), "src/a");

    assertThat(scripts.getFirst()).startsWith(install);
    assertThat(scripts.getLast()).endsWith(test);
  }

  @Test
  void aMakefileComesAfterScriptsAndBeforeGauntletsOwnCommands() {
    project.write(
        "package.json",
        "{\"scripts\": {\"lint\": \"eslint\", \"test\": \"echo no test specified\"}}");
    project.write("go.mod", "").write("Makefile", "install:\nbuild := x\nlint:\ntest: deps\n");

    assertThat(scripts(Map.of(), "a.go"))
        .containsExactly(
            "npm install",
            "go mod download",
            "go build ./...",
            "npm run lint",
            "go vet ./...",
            "make test");
  }

  @Test
  void narrowsToTheTouchedMembersUnlessMoreIsTouched() {
    project.write(
        "package.json", "{\"workspaces\": [\"packages/*\"], \"scripts\": {\"test\": \"all\"}}");
    Stream.of("packages/a b", "packages/c", "fixtures/d")
        .forEach(member -> project.write(member + "/package.json", SCRIPTS));

    assertThat(scripts(Map.of(), "packages/a b/src/x.js"))
        .containsExactly(
            "npm install",
            "cd 'packages/a b' && npm run lint",
            "cd 'packages/a b' && npm run test");
    assertThat(scripts(Map.of(), "packages/c/x.js", "shared.js"))
        .containsExactly("npm install", "npm run test");
    assertThat(scripts(Map.of(), "fixtures/d/x.js")).containsExactly("npm install", "npm run test");
  }

  @Test
  void leavesOutUntouchedProjectsAndTakesTheRepositorysOwnCommands() {
    project.write("api/go.mod", "").write("web/package.json", SCRIPTS);

    assertThat(scripts(Map.of(Rung.LINT, List.of(), Rung.TEST, List.of("./test")), "web/a.js"))
        .containsExactly("cd ./web || exit; npm install", "./test");
  }

  private List<String> scripts(Map<Rung, List<String>> set, String... touched) {
    try (var repository = Checkout.at(project.commit("Files").folder()).repository()) {
      return Discovery.steps(repository, "HEAD", List.of(touched), set).stream()
          .map(Step::script)
          .toList();
    }
  }
}
