package dev.gauntlet.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.process.Command;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * {@code gauntlet serve} in a process of its own, from no App to a review, with all that it prints.
 */
class ServeTest extends SettingUp {
  private static final String SECRET = "ghp_" + "Zq8Lm3Vx7Tb1Rk5Nw9Hd2Jf6Pc4Ys0Ga3Ue7";

  @TempDir Path scratch;
  private Process process;

  @AfterEach
  void endProcess() {
    Command.stop(process);
    process.onExit().join();
  }

  @Test
  void itGoesOnAsTheNewAppAndLogsDeliveriesButNoSecretOrSource() throws Exception {
    serve();
    awaitLink(this::log);
    var back = createOnGitHub("acme", "Bot");
    assertThat(get(back).statusCode()).isEqualTo(303);
    await(() -> log().contains("Listening on port"));
    assertThat(List.of(get("/setup?key=" + key), get(back)))
        .allMatch(gone -> gone.statusCode() == 404);
    gitHub.deliverTo(URI.create(origin + "/webhook"));

    // The database refuses a result that quotes the code, and its library's error repeats that.
    raiseABlocker();
    execute(
        "create trigger broken before update of result on reviews begin select raise(abort, 'on"
            + " strike'); end");
    var pull =
        change()
            .title("Hostile\nFORGED " + SECRET)
            .body(SECRET)
            .file("deploy.sh", "TOKEN=" + SECRET + "\n")
            .open();
    var opened = pull.lastDelivery().guid();
    await(() -> log().contains("on strike"));
    execute("drop trigger broken");
    await(() -> log().contains("reviewed at"));

    // The model's server quotes the prompt in its error.
    model.answer(_ -> Reply.status(400, "{\"error\": \"Cannot read: return prices[0]\"}"));
    pull.comment(WRITER, "/gauntlet full FORGED " + SECRET);
    var commented = pull.lastDelivery().guid();
    await(() -> log().split("reviewed at", -1).length == 3);

    assertThat(linesOf(opened))
        .contains("pull_request", "on strike", "check run " + pull.checkRuns().getFirst().id());
    assertThat(linesOf(commented))
        .contains(
            "issue_comment",
            "A call to openai:fake failed (rejected)",
            "check run " + pull.checkRuns().getLast().id());
    assertThat(log())
        .doesNotContain(
            SECRET,
            "prices",
            "Only one price",
            "Hostile",
            "FORGED",
            "ghs_",
            "PRIVATE KEY",
            "SLF4J",
            FakeModel.KEY,
            ADMIN_TOKEN,
            gitHub.appSettings().get("GAUNTLET_WEBHOOK_SECRET"));
  }

  private void serve() throws IOException {
    variables.put("PATH", System.getenv("PATH"));
    var words =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "--enable-native-access=ALL-UNNAMED",
            "-Djava.io.tmpdir=" + scratch,
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "serve");
    process =
        new Command(words, scratch, variables).start(Path.of("/dev/null"), scratch.resolve("log"));
  }

  private void execute(String statement) throws SQLException {
    try (var database =
            DriverManager.getConnection("jdbc:sqlite:" + data.resolve("gauntlet.db").toUri());
        var update = database.createStatement()) {
      update.execute(statement);
    }
  }

  private String linesOf(String delivery) {
    return log()
        .lines()
        .filter(line -> line.matches(".* delivery=\\S*" + delivery + ".*"))
        .collect(joining("\n"));
  }

  private String log() {
    try {
      var log = Files.readString(scratch.resolve("log"));
      assertThat(process.isAlive()).as(log).isTrue();
      return log;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
