package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.fake.github.FakeGitHub;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A user in a new repository, with stand-ins for GitHub and for a model that finds nothing. */
abstract class AtTheCommandLine {
  static FakeGitHub gitHub;

  @TempDir Path scratch;
  @AutoClose final FakeModel model = new FakeModel();
  final Map<String, String> variables = new HashMap<>(model.settings());
  ScratchRepository repository;
  Path folder;

  @BeforeAll
  static void startGitHub(@TempDir Path repositories) {
    gitHub = new FakeGitHub(repositories);
  }

  @AfterAll
  static void stopGitHub() {
    gitHub.close();
  }

  @BeforeEach
  void enterRepository() {
    model.answer(Answers.raising());
    variables.put("GAUNTLET_GITHUB_URL", gitHub.url().toString());
    variables.put("GAUNTLET_DATA", scratch.resolve("data").toString());
    repository = ScratchRepository.in(scratch.resolve("shop"));
    folder = repository.folder();
  }

  static String[] words(String first, String... rest) {
    return Stream.concat(Stream.of(first), Stream.of(rest)).toArray(String[]::new);
  }

  void configure(String operatorSettings) throws IOException {
    variables.put(
        "GAUNTLET_CONFIG",
        Files.writeString(scratch.resolve("operator.yml"), operatorSettings).toString());
  }

  Invocation review(String... arguments) {
    return Invocation.of(folder, variables, words("review", arguments));
  }

  Result result(String... arguments) {
    return review(words("--format=json", arguments)).result();
  }

  List<String> reviewed(String... arguments) {
    return result(arguments).coverage().stream()
        .filter(Coverage::wasRead)
        .map(Coverage::path)
        .sorted()
        .toList();
  }

  static void assertRefused(Invocation run, String... cause) {
    assertThat(run.err()).contains(cause).doesNotContain("\tat ");
    assertThat(run.out()).isEmpty();
    assertThat(run.status()).isEqualTo(2);
  }
}
