package dev.gauntlet.checks.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.git.Checkout;
import dev.gauntlet.git.Repository;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every file, server and process that these scripts reach for is the test's own. */
class SandboxTest {
  private static final Duration AMPLE = Duration.ofMinutes(1);

  @TempDir Path host;
  private Repository repository;
  private Workspace workspace;

  @BeforeEach
  void open() {
    var project = ScratchRepository.in(host.resolve("project")).write("a", "one\n").commit("Base");
    repository = Checkout.at(project.folder()).repository();
    workspace = Workspace.of(repository, "HEAD");
  }

  @AfterEach
  void close() {
    workspace.close();
    repository.close();
  }

  @Test
  void givesTheStatusAndTheMaskedOutput() {
    var token = "ghp_" + "k8Jq2LmZx7Rt4Vb9Nc3Wd6Yf1Hs5Pg0AeUoT";
    var run = Sandboxes.real().run(workspace, "cat a; echo " + token + " >&2; exit 3", Network.OFF);

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.output()).startsWith("one\n").doesNotContain(token);
  }

  @Test
  void showsToolchainsReadOnlyAndNothingPrivateEvenInsideThem() throws IOException {
    var tools = "home/tools/";
    var sandbox =
        Sandboxes.real(
            Map.of(
                "HOME", file("home/notes", "PRIVATE").getParent().toString(),
                "JAVA_HOME", file(tools + "release", "a toolchain").getParent().toString(),
                "GAUNTLET_DATA", file(tools + "data/db", "PRIVATE").getParent().toString(),
                "GAUNTLET_CONFIG", file(tools + "operator.yml", "# PRIVATE").toString(),
                "GAUNTLET_PRIVATE_KEY", file(tools + "key.pem", "PRIVATE").toString(),
                "DEPLOY_TOKEN", "PRIVATE"));
    file(tools + "conf/settings.xml", "<settings>PRIVATE</settings>");

    var run =
        sandbox.run(workspace, "env; grep -r . " + host + "; touch $JAVA_HOME/new", Network.OFF);

    assertThat(run.output())
        .contains("a toolchain", "Read-only")
        .doesNotContain("PRIVATE", "project");
  }

  @Test
  void theKernelsSettingsAreReadOnlyAndNoCapabilityIsLeft() {
    var run =
        Sandboxes.real()
            .run(
                workspace,
                "grep ' /proc ' /proc/mounts; grep CapEff /proc/self/status",
                Network.OFF);

    assertThat(run.output()).contains("/proc proc ro,").containsPattern("CapEff:\\s+0+$");
  }

  @Test
  void onlyARunWithNetworkReachesAServer() throws IOException {
    try (var server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      var connect = "bash -c ': </dev/tcp/127.0.0.1/%d'".formatted(server.getLocalPort());

      assertThat(Sandboxes.real().run(workspace, connect, Network.OFF).output())
          .contains("refused");
      assertThat(Sandboxes.real().run(workspace, connect, Network.ON).passed()).isTrue();
    }
  }

  @Test
  void anInstallGetsMirrorsAndProxiesWithoutTheirPasswords() throws IOException {
    file("home/.npmrc", "registry=https://me:PRIVATE@npm.test/\n//npm.test/:_authToken=PRIVATE\n");
    file(
        "home/.m2/settings.xml",
        """
        <settings><servers><server><password>PRIVATE</password></server></servers>
        <mirrors><mirror><id>m</id><mirrorOf>*</mirrorOf><url>https://maven.test/</url></mirror></mirrors>
        <proxies><proxy><host>proxy.test</host><password>PRIVATE</password></proxy></proxies></settings>
        """);
    var sandbox =
        Sandboxes.real(
            Map.of("HOME", host + "/home", "https_proxy", "http://me:PRIVATE@proxy.test:1"));

    assertThat(sandbox.run(workspace, "env; cat ~/.npmrc ~/.m2/settings.xml", Network.ON).output())
        .contains(
            "registry=https://npm.test/",
            "<url>https://maven.test/</url>",
            "<host>proxy.test</host>",
            "https_proxy=http://proxy.test:1")
        .doesNotContain("PRIVATE");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "x=$(head -c 40000000 /dev/zero | tr '\\0' a); sleep 50; echo $x # 30 MB of memory",
        "for i in $(seq 25); do sleep 50 & done; wait # 20 processes",
        "seq 50000; sleep 50 # printing"
      })
  void stopsWhatPassesABound(String script, String note) {
    var run = small(AMPLE).run(workspace, script, Network.OFF);

    assertThat(run.ending()).isEqualTo(Run.Ending.STOPPED);
    assertThat(run.note()).contains(note);
  }

  @ParameterizedTest
  @ValueSource(strings = {"exit", "sleep 50"})
  void leavesNoProcessBehind(String end) {
    var sandbox = Sandboxes.real();
    var holder =
        "setsid flock lock sh -c 'touch held; sleep 50' & until [ -e held ]; do sleep 0.01; done; ";

    var run =
        small(end.equals("exit") ? AMPLE : Duration.ofSeconds(1))
            .run(workspace, holder + end, Network.OFF);

    assertThat(run.ending())
        .isEqualTo(end.equals("exit") ? Run.Ending.EXITED : Run.Ending.TIMED_OUT);
    assertThat(sandbox.run(workspace, "flock -w 20 lock true", Network.OFF).passed()).isTrue();
  }

  @Test
  void aStartedCommandCanBeTalkedToUntilItIsClosed() throws IOException {
    try (var running =
        Sandboxes.real().start(workspace, "read word; echo got $word; sleep 50", Network.OFF)) {
      running.input().write("this\n".getBytes(UTF_8));
      running.input().flush();

      assertThat(new BufferedReader(new InputStreamReader(running.output(), UTF_8)).readLine())
          .isEqualTo("got this");
      assertThat(running.stop().ending()).isEqualTo(Run.Ending.STOPPED);
    }
  }

  @Test
  void withoutBubblewrapNothingRunsUnlessBare() {
    var environment =
        new Environment(Map.of("PATH", host.toString(), "GAUNTLET_MODEL_KEY", "PRIVATE"));
    var settings = OperatorSettings.from(new Environment(Map.of()));

    var refused = Sandbox.of(settings, environment).run(workspace, "echo >ran", Network.OFF);
    assertThat(refused.note()).contains("bubblewrap is not installed");
    assertThat(workspace.files().read("ran", 1)).isEmpty();

    var bare =
        Sandbox.bare(settings, environment)
            .run(workspace, "echo ran $GAUNTLET_MODEL_KEY", Network.OFF);
    assertThat(bare.output()).isEqualTo("ran");
  }

  private Sandbox small(Duration time) {
    Sandboxes.real();
    return new Bubblewrap(
        new Bounds(time, 30_000_000, 20, 100_000),
        new Environment(Map.of("PATH", System.getenv("PATH"))),
        host.resolve("data"));
  }

  private Path file(String path, String text) throws IOException {
    Files.createDirectories(host.resolve(path).getParent());
    return Files.writeString(host.resolve(path), text);
  }
}
