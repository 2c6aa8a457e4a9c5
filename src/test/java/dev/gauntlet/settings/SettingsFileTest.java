package dev.gauntlet.settings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.gauntlet.result.Severity;
import dev.gauntlet.settings.SettingsFile.Branch;
import dev.gauntlet.settings.SettingsFile.Broken;
import dev.gauntlet.settings.SettingsFile.Valid;
import java.nio.charset.Charset;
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
  private static final RepositorySettings DEFAULTS =
      OperatorSettings.from(new Environment(Map.of())).defaults();

  @ParameterizedTest
  @ValueSource(strings = {"", "# nothing yet\n", "---\n", "depth:\nignore:\n"})
  void aFileThatSetsNothingGivesTheDefaults(String text) {
    assertThat(settings(text))
        .isEqualTo(
            new RepositorySettings(
                true,
                false,
                false,
                false,
                Depth.SMALLEST,
                Severity.P2,
                List.of(),
                List.of(),
                List.of(),
                Map.of(),
                DEFAULTS.ceiling()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "auto: false\ndrafts: true\nsilent: true\ndepth: full\nfloor: P3\n",
        "\ufeffauto: No\r\ndrafts: YES\r\nsilent: on  # for now\r\ndepth: Full\r\nfloor: p3",
        "auto:\u00a0false\ndrafts: true\u00a0\nsilent: true\ndepth: full\nfloor: P3\n",
        "auto:\tfalse\t\n\t\ndrafts: true\t# why\nsilent: true\ndepth: full\nfloor: P3\n",
        "{auto: 'false', drafts: \"true\", silent: true, depth: ' full ', floor: P3}"
      })
  void readsEveryKeyAsPeopleTypeIt(String text) {
    assertThat(settings(text))
        .isEqualTo(
            new RepositorySettings(
                false,
                true,
                true,
                false,
                Depth.FULL,
                Severity.P3,
                List.of(),
                List.of(),
                List.of(),
                Map.of(),
                DEFAULTS.ceiling()));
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
        arguments("rules:\n  - paths: a/\n\trule: A", 3, "indent with spaces alone"),
        arguments("rules:\n  - Money: in cents", 2, "holds a colon must be put in quotes"),
        arguments("rules:\n  - {path: a/, rule: A}", 2, "Did you mean \"paths\"?"),
        arguments("rules:\n  - paths: a/\n  - rule: A", 2, "needs \"rule\""),
        arguments("rules:\n  - rule: A\n    paths:", 3, "matches no file"),
        arguments("rules:\n  - rule: A\n    paths: '!tests/'", 3, "matches no file"),
        arguments("personas:\n  - name: a", 2, "needs \"brief\""),
        arguments("personas: {name: a, brief: ' '}", 1, "from 1 to 2000 characters"),
        arguments("personas: {name: a, brief: %s}".formatted("b".repeat(2_001)), 1, "has 2001"),
        arguments("personas: {name: Detector, brief: b}", 1, "is taken"),
        arguments("personas: {name: default, brief: b}", 1, "is taken"),
        arguments("personas: {name: Security Tenancy_reviewer, brief: b}", 1, "is taken"),
        arguments("personas: {name: d\u0435tector, brief: b}", 1, "ASCII letters"),
        arguments("personas:\n- {name: a, brief: b}\n- {name: A, brief: c}", 3, "is taken"),
        arguments(
            "personas:\n" + "- {name: a, brief: b}\n".repeat(4),
            5,
            "has 4, and the operator allows 3"),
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
            DEFAULTS);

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

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsAFileFromWindowsUnderEitherName(String encoding) {
    var text =
        """
        \ufeff# café
        ignore:
        \t- privé/
        rules:
        \t- paths: a/
        \t\trule: One
        \t\t\tline.
        """
            .replace("\n", "\r\n");
    for (var name : SettingsFile.PATHS) {
      var main = branch("main", name, text.getBytes(Charset.forName(encoding)));

      var settings = ((Valid) SettingsFile.read(main, main, DEFAULTS)).settings();

      assertThat(settings.ignores("privé/a")).isTrue();
      assertThat(settings.rules()).extracting(Rule::text).containsExactly("One line.");
    }
  }

  @Test
  void anotherEncodingIsRefusedRatherThanMatchingNothing() {
    var main =
        branch("main", ".github/gauntlet.yml", "silent: true\nignore: privé/".getBytes(ISO_8859_1));

    var broken = (Broken) SettingsFile.read(main, main, DEFAULTS);

    assertThat(broken.cause()).contains("Save it as UTF-8");
    assertThat(broken.asksForSilence()).isTrue();
  }

  @Test
  void aliasesAndMergesAreFollowed() {
    var rules = settings("rules:\n- &a {paths: src/, rule: A}\n- {rule: B, <<: *a}").rules();

    assertThat(rules)
        .extracting(rule -> rule.paths().orElseThrow() + rule.text())
        .containsExactly("src/A", "src/B");
  }

  static Stream<Arguments> hardFiles() {
    return Stream.of(
        arguments("&a {<<: *a}", "once its aliases are written out"),
        arguments("rules: [&a %s%s]".formatted("a".repeat(999), ", *a".repeat(999)), "Shorten it"),
        arguments("[".repeat(5_000), "not valid YAML"),
        arguments("rules: \"\\UFFFFFFFF\"", "not valid YAML"));
  }

  @ParameterizedTest
  @MethodSource("hardFiles")
  void aFileThatWouldHangOrCrashTheParserIsOnlyBroken(String text, String cause) {
    assertThat(((Broken) read(text)).cause()).contains(cause);
  }

  @Test
  void aLongRuleMayWrap() {
    assertThat(settings("rules:\n  - Money is\n    in cents.").rules())
        .extracting(Rule::text)
        .containsExactly("Money is in cents.");
  }

  @Test
  void twoFilesAreAmbiguous() {
    var both = new Branch("main", _ -> Optional.of("auto: true".getBytes(UTF_8)));

    assertThat(((Broken) SettingsFile.read(both, both, DEFAULTS)).cause())
        .contains("gauntlet.yml and .github/gauntlet.yaml exist");
  }

  private static RepositorySettings settings(String text) {
    var file = read(text);
    assertThat(file).isInstanceOf(Valid.class);
    return ((Valid) file).settings();
  }

  private static SettingsFile read(String text) {
    return SettingsFile.read(branch("main", text), branch("main", text), DEFAULTS);
  }

  private static Branch branch(String name, String text) {
    return branch(name, ".github/gauntlet.yml", text.getBytes(UTF_8));
  }

  private static Branch branch(String name, String file, byte[] bytes) {
    var files = Map.of(file, bytes);
    return new Branch(name, path -> Optional.ofNullable(files.get(path)));
  }
}
