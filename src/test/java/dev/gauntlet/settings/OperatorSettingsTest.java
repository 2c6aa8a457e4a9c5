package dev.gauntlet.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class OperatorSettingsTest {
  private static final String ROUTES =
      """
      routes:
        big: {model: 'openai:big', url: 'http://127.0.0.1/big'}
        small: {model: 'openai:small', url: 'http://127.0.0.1/small'}
      """;

  @TempDir Path folder;
  private final Map<String, String> variables = new HashMap<>();

  @Test
  void nothingSetGivesTheDocumentedDefaults() {
    variables.putAll(Map.of("HOME", "/home/ada", "GAUNTLET_MODEL", " "));

    var settings = read();

    assertThat(settings.mode()).isEqualTo(Mode.ADVISORY);
    assertThat(settings.gitHub()).hasToString("https://github.com");
    assertThat(settings.data()).hasToString("/home/ada/.local/share/gauntlet");
    assertThat(settings.seats()).isEmpty();
    assertThat(settings.limits())
        .isEqualTo(
            new Limits(
                20_000,
                100_000_000,
                3_000_000,
                300_000,
                Duration.ofMinutes(20),
                Duration.ofMinutes(15),
                4,
                30_000_000,
                10_000_000,
                new Ceiling(Depth.FULL, 3)));
    assertThat(settings.access()).isEqualTo(new Access(List.of(), List.of("*")));
  }

  @ParameterizedTest
  @CsvSource({
    "anthropic:m, '', https://api.anthropic.com/v1",
    "anthropic:m, http://127.0.0.1/, http://127.0.0.1/v1",
    "anthropic:m, http://127.0.0.1/v1, http://127.0.0.1/v1",
    "openai:m, '', https://api.openai.com/v1",
    "openai:org/m:8b, http://127.0.0.1/api/, http://127.0.0.1/api"
  })
  void theEnvironmentMakesTheDefaultRoute(String model, String url, String base) {
    variables.putAll(
        Map.of("GAUNTLET_MODEL", model, "GAUNTLET_MODEL_URL", url, "GAUNTLET_MODEL_KEY", "hush\n"));

    var route = seat("spec-assessor").route();

    assertThat(route).hasToString(model);
    assertThat(route.url()).hasToString(base);
    assertThat(route.key()).isEqualTo("hush");
    assertThat(read().toString()).doesNotContain("hush");
  }

  @ParameterizedTest
  @CsvSource({"anthropic:m", "openai:m"})
  void noVendorsOwnVariableIsRead(String model) {
    for (var vendor : new String[] {"OPENAI", "ANTHROPIC"}) {
      variables.putAll(Map.of(vendor + "_API_KEY", "k", vendor + "_BASE_URL", "http://127.0.0.1"));
    }
    assertThat(read().seats()).isEmpty();

    variables.put("GAUNTLET_MODEL", model);
    assertThatThrownBy(this::read).hasMessageContaining("has no key: set GAUNTLET_MODEL_KEY");
  }

  @ParameterizedTest
  @CsvSource({
    "GAUNTLET_MODE, quiet, Use advisory",
    "GAUNTLET_MODEL, gpt, must be anthropic:NAME or openai:NAME",
    "GAUNTLET_MODEL_URL, localhost:8000, must be an address",
    "GAUNTLET_MODEL_URL, http://user:hush@127.0.0.1, no user name",
    "GAUNTLET_MODEL_KEY, hush…, outside ASCII",
    "GAUNTLET_GITHUB_URL, http://127.0.0.1/api/v3/, not that of its API",
    "GAUNTLET_CONFIG, absent.yml, not a readable file"
  })
  void aBadVariableIsNamedAndNoSecretIsRepeated(String name, String value, String cause) {
    variables.putAll(Map.of("GAUNTLET_MODEL", "openai:m", "GAUNTLET_MODEL_KEY", "k"));
    variables.put(name, value);

    assertThatThrownBy(this::read)
        .isInstanceOf(SettingsException.class)
        .hasMessageStartingWith(name)
        .hasMessageContaining(cause)
        .hasMessageNotContaining("hush");
  }

  @Test
  void aSeatWithNoRouteTakesTheDefaultSeatsAndNoKeyIsLent() throws IOException {
    variables.putAll(Map.of("GAUNTLET_MODEL", "openai:m", "GAUNTLET_MODEL_KEY", "k"));
    write(ROUTES + "seats:\n  spec-assessor: {alternate: small}\n  default: {route: big}");

    assertThat(seat("spec-assessor").route()).hasToString("openai:big");
    assertThat(seat("spec-assessor").route().key()).isNull();
    assertThat(seat("spec-assessor").alternate().map(Route::name)).contains("small");
    assertThat(seat("correctness-auditor").alternate()).isEmpty();
  }

  @Test
  void theFileTunesTheDefaultRouteTheLimitsAndTheRepositories() throws IOException {
    variables.putAll(Map.of("GAUNTLET_MODEL", "openai:new", "OWN_KEY", "k"));
    write(
        """
        routes:
          default: {model: 'openai:old', keyEnv: OWN_KEY, contextTokens: 32_000, stream: no}
        limits: {diffMegabytes: 5, minutes: 2}
        defaults: {drafts: true}
        """);

    assertThat(seat("spec-assessor").route())
        .extracting(
            Route::model, Route::key, Route::contextTokens, Route::outputTokens, Route::stream)
        .containsExactly("new", "k", 32_000, 8_000, false);
    assertThat(read().limits().diffBytes()).isEqualTo(5_000_000);
    assertThat(read().limits().time()).hasMinutes(2);
    assertThat(read().defaults().drafts()).isTrue();
  }

  @Test
  void aPriceAloneInTheFileGoesWithTheEnvironmentsModel() throws IOException {
    variables.putAll(Map.of("GAUNTLET_MODEL", "openai:m", "GAUNTLET_MODEL_KEY", "k"));

    write("routes: {default: {price: {input: 0.25, output: 2}}}");
    assertThat(seat("default").route().price()).contains(new Price(0.25, 0.25, 2));

    write("routes: {default: {model: 'openai:m', price: {input: 1, cachedInput: .1, output: 0}}}");
    assertThat(seat("default").route().price()).contains(new Price(1, 0.1, 0));

    variables.put("GAUNTLET_MODEL", "openai:other");
    assertThat(seat("default").route().price()).isEmpty();
  }

  @Test
  void servesAndPublishesWhatIsListedInAnyLetterCase() throws IOException {
    write("accounts: [Acme, ada_corp]\npublish: [acme/shop.js, 'acme/web-*']");
    var access = read().access();

    assertThat(
            Stream.of("acme", "ada_corp", "acme2", "owner")
                .filter(login -> access.serves(login, () -> "owner")))
        .containsExactly("acme", "ada_corp");
    assertThat(
            Stream.of("ACME/shop.js", "acme/shop-js", "acme/web-a", "ada_corp/web-a")
                .filter(access::mayPublish))
        .containsExactly("ACME/shop.js", "acme/web-a");

    write("publish: []");
    assertThat(read().access().mayPublish("acme/shop")).isFalse();
  }

  @Test
  void readsUtf16() throws IOException {
    Files.writeString(write(""), "limits:\r\n\tminutes: 2\r\n", StandardCharsets.UTF_16);

    assertThat(read().limits().time()).hasMinutes(2);
  }

  static Stream<Arguments> slips() {
    return Stream.of(
        arguments("accounts:", 1, "remove the key to serve the App's owner"),
        arguments("accounts: []", 1, "is empty"),
        arguments("accounts: all", 1, "\"*\" for every account"),
        arguments("accounts: acme, ada", 1, "must be a login"),
        arguments("accounts: acme-*", 1, "must be a login"),
        arguments("accounts:\n  - acme\n  - acme/shop", 3, "must be a login"),
        arguments("publish:\n# - acme/shop", 1, "write [] for none"),
        arguments("publish:\n  -", 2, "write [] for none"),
        arguments("publish: false", 1, "must be OWNER/NAME"),
        arguments("publish: [shop]", 1, "must be OWNER/NAME"),
        arguments("publish: acme/shop.git", 1, "must be OWNER/NAME"),
        arguments("publish: https://hush@github.com/acme/shop", 1, "no address"),
        arguments("publish: ['acme/*', '!acme/shop']", 1, "must be OWNER/NAME"),
        arguments("accounts: acme\npublish: acne/shop", 2, "does not list acne"),
        arguments(priced("{input: $3, output: 1}"), 1, "no currency sign"),
        arguments(priced("{input: -1, output: 1}"), 1, "must be a number"),
        arguments(priced("{input: 3}"), 1, "needs \"output\""),
        arguments("limits: {dailyTokens: 9, dailyOutsiderTokens: 10}", 1, "from 0 to 9"),
        arguments("\nlimit: {}", 2, "Did you mean \"limits\"?"),
        arguments("limits:\n  input_tokens: 5", 2, "Did you mean \"inputTokens\"?"),
        arguments("limits:\n  files: 1,000", 2, "from 1 to 1000000, not \"1,000\""),
        arguments("limits:\n  reviewers: 0", 2, "from 1 to 64"),
        arguments("defaults:\n  draft: true", 2, "Did you mean \"drafts\"?"),
        arguments("routes:\n  a:\n    stream: no", 3, "\"a\" needs \"model\""),
        arguments("routes:\n  a:\n    model: openai:m", 3, "has no key: set \"keyEnv\""),
        arguments(
            "routes:\n  a:\n    model: openai:m\n    keyEnv: A", 4, "names A, which is not set"),
        arguments(
            "routes:\n  a:\n    model: openai:m\n    keyEnv: sk-hush", 4, "not the key itself"),
        arguments("\n\n" + ROUTES, 4, "no route is the default"),
        arguments(ROUTES + "seats:\n  default: {route: smal}", 5, "Did you mean \"small\"?"),
        arguments(ROUTES + "seats:\n  spec-asessor: {}", 5, "Did you mean \"spec-assessor\"?"));
  }

  private static String priced(String price) {
    return "routes: {default: {model: 'openai:m', url: 'http://127.0.0.1', price: %s}}"
        .formatted(price);
  }

  @ParameterizedTest
  @MethodSource("slips")
  void anErrorNamesTheLineAndTheCause(String text, int line, String cause) throws IOException {
    var file = write(text);

    assertThatThrownBy(this::read)
        .isInstanceOf(SettingsException.class)
        .hasMessageStartingWith(file + ":" + line + ": ")
        .hasMessageContaining(cause)
        .hasMessageNotContaining("hush");
  }

  @Test
  void aNewDataFolderIsForItsOwnerAlone() throws IOException {
    variables.put("XDG_DATA_HOME", folder.toString());

    assertThat(read().createDataFolder()).isEqualTo(folder.resolve("gauntlet"));
    assertThat(Files.getPosixFilePermissions(folder.resolve("gauntlet")))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
  }

  private Path write(String text) throws IOException {
    var file = Files.writeString(folder.resolve("operator.yml"), text);
    variables.put("GAUNTLET_CONFIG", file.toString());
    return file;
  }

  private Seat seat(String persona) {
    return read().seatFor(persona).orElseThrow();
  }

  private OperatorSettings read() {
    return OperatorSettings.from(new Environment(variables));
  }
}
