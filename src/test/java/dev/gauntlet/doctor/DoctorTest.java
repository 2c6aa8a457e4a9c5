package dev.gauntlet.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.app.AppScenario;
import dev.gauntlet.cli.Invocation;
import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.fake.model.Reply;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoctorTest extends AppScenario {
  @BeforeEach
  void answerTheQuestion() {
    model.answer(_ -> Reply.json(Map.of("word", "red")));
    variables.put("PATH", System.getenv("PATH"));
  }

  private Invocation doctor(String... arguments) {
    return Invocation.of(
        data.getParent(),
        variables,
        Stream.concat(Stream.of("doctor"), Stream.of(arguments)).toArray(String[]::new));
  }

  /** The lines of the failures, with single spaces. */
  private List<String> failures(String... arguments) {
    var run = doctor(arguments);
    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(2);
    assertThat(run.out()).doesNotContain(FakeModel.KEY);
    return run.out()
        .lines()
        .filter(line -> line.startsWith("FAIL"))
        .map(line -> line.replaceAll(" +", " "))
        .toList();
  }

  @Test
  void aSoundServerPassesAndNothingIsWritten() {
    configure("previewHosts: [preview.example.com]");
    start();
    gitHub.deliver("ping", "{}");

    var run = doctor();

    assertThat(
            run.out()
                .lines()
                .map(line -> line.split(" +", 3))
                .map(words -> words[0] + " " + words[1]))
        .as(run.out())
        .containsExactly(
            "ok git",
            "ok database",
            "ok model",
            "ok App",
            "ok permissions",
            "ok events",
            "ok installed",
            "ok webhook",
            "ok deliveries",
            "ok sandbox",
            "ok browser");
    assertThat(run.status()).isZero();
    assertThat(gitHub.writes()).isEmpty();
  }

  @Test
  void whatIsNeitherSetUpNorNeededIsNoFailure() {
    variables
        .keySet()
        .removeIf(name -> name.matches("GAUNTLET_(APP_ID|PRIVATE_KEY|WEBHOOK_SECRET|CLIENT_.*)"));
    variables.put("PATH", data.toString());

    var run = doctor();

    assertThat(run.out()).contains("skip  App", "skip  sandbox", "skip  browser");
    assertThat(run.status()).isZero();
  }

  @Test
  void aSandboxThatIsNeededMustWork() {
    variables.put("PATH", data.toString());
    configure("previewHosts: [preview.example.com]");

    assertThat(failures())
        .satisfiesExactly(
            line -> assertThat(line).contains("FAIL sandbox", "Install it"),
            line -> assertThat(line).contains("FAIL browser", "remove previewHosts"));
  }

  @Test
  void everyRouteIsAskedAndASlowOneHoldsNothingBack() {
    configure(
        """
        routes:
          prose: {model: "openai:prose", url: "%1$s"}
          slow: {model: "openai:slow", url: "%1$s"}
        seats:
          default: {alternate: prose}
          security: {route: slow}
        """
            .formatted(model.url()));
    model.answer(call ->
        switch (call.body().path("model").asText()) {
          case "prose" -> Reply.text("Red, I think.");
          case "slow" -> {
            await(() -> false);
            yield Reply.refusal();
          }
          default -> Reply.status(401, "{}");
        });

    assertThat(failures("--seconds", "1"))
        .anyMatch(line -> line.contains("No answer within 1 s. Check the address of openai:slow"));

    configure(
        "{routes: {prose: {model: \"openai:prose\", url: \"%s\"}}, seats: {default: {alternate: prose}}}"
            .formatted(model.url()));
    assertThat(failures())
        .satisfiesExactly(
            line -> assertThat(line).contains("\"default\"", "check GAUNTLET_MODEL_KEY"),
            line -> assertThat(line).contains("\"prose\"", "support structured output"));
  }

  @Test
  void theAppIsHeldAgainstTheManifestAndThePublicAddress() {
    gitHub
        .registrar()
        .describe(
            Map.of(
                "permissions",
                Map.of("checks", "read", "contents", "write"),
                "events",
                List.of("pull_request")));
    gitHub.withhold("statuses");
    variables.put("GAUNTLET_PUBLIC_URL", "https://new.example.com");

    assertThat(failures())
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .contains("checks (write)", "issues (read)", "Grant")
                    .doesNotContain("contents"),
            line -> assertThat(line).contains("does not hear issue_comment", "Subscribe"),
            line ->
                assertThat(line)
                    .contains("acme has not granted statuses (read)", "/settings/installations/"),
            line ->
                assertThat(line)
                    .contains(
                        "delivers to https://gauntlet.example.com/webhook",
                        "https://new.example.com/webhook"));
  }

  @Test
  void aWebhookThatDoesNotArriveIsExplained() {
    variables.put("GAUNTLET_WEBHOOK_SECRET", "another");
    start();
    var delivery = gitHub.deliver("ping", "{}");
    assertThat(failures())
        .singleElement()
        .asString()
        .contains("status 401", "equal GAUNTLET_WEBHOOK_SECRET");

    delivery.lose();
    gitHub.registrar().setWebhook(Map.of());
    assertThat(failures())
        .satisfiesExactly(
            line -> assertThat(line).contains("FAIL webhook The App has none"),
            line -> assertThat(line).contains("GitHub can reach it"));
  }

  @Test
  void eachBrokenSettingIsNamedBesideTheOthers() {
    variables.putAll(
        Map.of("GAUNTLET_APP_ID", "7", "GAUNTLET_MODEL", "", "GAUNTLET_DATA", "/dev/null/data"));
    assertThat(failures())
        .satisfiesExactly(
            line -> assertThat(line).contains("FAIL database", "Set GAUNTLET_DATA"),
            line -> assertThat(line).contains("FAIL model", "set GAUNTLET_MODEL"),
            line -> assertThat(line).contains("FAIL App", "Check GAUNTLET_APP_ID"));

    variables.put("GAUNTLET_MODE", "loud");
    assertThat(failures()).singleElement().asString().contains("FAIL settings GAUNTLET_MODE");
  }

  @ParameterizedTest
  @CsvSource({
    "git version 2.34.1, OK",
    "git version 2.39.5 (Apple Git-154), OK",
    "git version 3.0.0, OK",
    "git version 2.9.5, FAIL",
    "'', FAIL"
  })
  void gitMustBeRecentEnough(String printed, Health.State state) {
    assertThat(Programs.git(printed).state()).isEqualTo(state);
  }
}
