package dev.gauntlet.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.gauntlet.result.Severity;
import dev.gauntlet.settings.SettingsFile.Branch;
import dev.gauntlet.settings.SettingsFile.Broken;
import dev.gauntlet.settings.SettingsFile.Valid;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
  @ParameterizedTest
  @ValueSource(strings = {"", "# nothing yet\n", "---\n", "depth:\nignore:\n"})
  void aFileThatSetsNothingGivesTheDefaults(String text) {
    assertThat(settings(text))
        .isEqualTo(
            new RepositorySettings(
                true, false, false, false, Depth.SMALLEST, Severity.P2, List.of(), List.of()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "auto: false\ndrafts: true\nsilent: true\ndepth: full\nfloor: P3\n",
        "\ufeffauto: No\r\ndrafts: YES\r\nsilent: on  # for now\r\ndepth: Full\r\nfloor: p3",
        "auto:\u00a0false\ndrafts: true\u00a0\nsilent: true\ndepth: full\nfloor: P3\n",
        "{auto: 'false', drafts: \"true\", silent: true, depth: ' full ', floor: P3}"
      })
  void readsEveryKeyAsPeopleTypeIt(String text) {
    assertThat(settings(text))
        .isEqualTo(
            new RepositorySettings(
                false, true, true, false, Depth.FULL, Severity.P3, List.of(), List.of()));
  }

  static Stream<Arguments> slips() {
    return Stream.of(
        arguments(
            "auto: true\nsilnet: true",
            2,
            "no setting called \"silnet\". Did you mean \"silent\"?"),
        arguments("\n\ndepth: ful", 3, "\"depth\" cannot be \"ful\". Did you mean \"full\"?"),
        arguments("drafts: maybe", 1, "\"drafts\" must be true or false, not \"maybe\""),
        arguments("auto: true\nauto: false", 2, "\"auto\" is set twice"),
        arguments("auto:false", 1, "with a space after the colon"),
        arguments("depth: [full]", 1, "\"depth\" must be a single value"),
        arguments("auto: true\n---\nauto: false", 2, "not valid YAML"),
        arguments("ignore:\n\t- a", 2, "not valid YAML"),
        arguments("ignore:\n  - *.lock", 2, "starts with * must be put in quotes"),
        arguments("ignore:\n  - a/\n  - !a/keep", 3, "starts with ! must be put in quotes"),
        arguments("ignore:\n  a/\n  b/", 2, "runs over several lines"),
        arguments("ignore:\n  - a/\n    - b/", 2, "runs over several lines"),
        arguments("ignore:\n  -a/", 2, "\"-a/\" is not a .gitignore pattern"),
        arguments("ignore: a/,b/", 1, "\"a/,b/\" is not a .gitignore pattern"),
        arguments("ignore: '*.{js,ts}'", 1, "is not a .gitignore pattern"),
        arguments("ignore: docs\\private", 1, "is not a .gitignore pattern"),
        arguments("ignore: “*.lock”", 1, "is not a .gitignore pattern"),
        arguments("ignore: 'a[b*'", 1, "is not a .gitignore pattern"));
  }

  @ParameterizedTest
  @MethodSource("slips")
  void anErrorNamesTheLineTheCauseAndTheBranch(String text, int line, String cause) {
    assertThat(((Broken) read(text)).cause())
        .startsWith(".github/gauntlet.yml:" + line + ": ")
        .contains(cause, "Settings are read from main");
  }

  @ParameterizedTest
  @CsvSource({
    "private/a/b.txt, true",
    "src/private/b.txt, true",
    "private.txt, false",
    "a/b.lock, true",
    "keep.lock, false",
    "top.txt, true",
    "a/top.txt, false",
    "My Notes/a.md, true"
  })
  void ignoreReadsAsGitignoreInAListOrABlock(String path, boolean ignored) {
    var list = "ignore: [private/, '*.lock', '!keep.lock', ./top.txt, My Notes/]";
    var block =
        "ignore: |\n  # one, two\n  private/\n\n  *.lock\n  !keep.lock\n  /top.txt\n  My Notes/";

    assertThat(settings(list).ignores(path)).isEqualTo(ignored);
    assertThat(settings(block).ignores(path)).isEqualTo(ignored);
  }

  @Test
  void silenceAndIgnoredPathsOfTheDefaultBranchHoldOnOtherBases() {
    var file =
        SettingsFile.read(
            branch("release", "silent: false\nignore: ['!private/', own/]"),
            branch("main", "silent: true\ndepth: full\nignore: private/"),
            RepositorySettings.BUILT_IN);

    var settings = ((Valid) file).settings();
    assertThat(settings.silent()).isTrue();
    assertThat(settings.depth()).isEqualTo(Depth.SMALLEST);
    assertThat(List.of("private/a", "own/a")).allMatch(settings::ignores);
  }

  @Test
  void aBrokenFileThatMentionsSilenceIsSilent() {
    assertThat(read("Silent: [").asksForSilence()).isTrue();
    assertThat(read("auto: [").asksForSilence()).isFalse();
  }

  @Test
  void twoFilesAreAmbiguous() {
    var both = new Branch("main", _ -> Optional.of("auto: true"));

    assertThat(((Broken) SettingsFile.read(both, both, RepositorySettings.BUILT_IN)).cause())
        .contains("gauntlet.yml and .github/gauntlet.yaml exist");
  }

  private static RepositorySettings settings(String text) {
    var file = read(text);
    assertThat(file).isInstanceOf(Valid.class);
    return ((Valid) file).settings();
  }

  private static SettingsFile read(String text) {
    return SettingsFile.read(
        branch("main", text), branch("main", text), RepositorySettings.BUILT_IN);
  }

  private static Branch branch(String name, String text) {
    var files = Map.of(".github/gauntlet.yml", text);
    return new Branch(name, path -> Optional.ofNullable(files.get(path)));
  }
}
