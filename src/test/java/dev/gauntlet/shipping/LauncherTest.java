package dev.gauntlet.shipping;

import static dev.gauntlet.shipping.ScratchCheckout.finish;
import static dev.gauntlet.shipping.ScratchCheckout.script;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LauncherTest {
  private ScratchCheckout scratch;
  private Path jdk;
  private Path java;
  private Path target;
  private String jar;

  @BeforeEach
  void checkOut(@TempDir Path folder) throws Exception {
    scratch = new ScratchCheckout(folder);
    scratch.environment.put("JAVA_HOME", scratch.jdk("usr/lib/jvm/a-17", "17.0.15").toString());
    jdk = scratch.jdk("usr/lib/jvm/temurin 25", "25.0.3");
    java = jdk.resolve("bin/java");
    target = scratch.checkout.resolve("target");
    jar = target.resolve("gauntlet.jar").toString();
  }

  @Test
  void buildsQuietlyAndRunsOnJdk25WhenTheDefaultIs17() throws Exception {
    var run = scratch.run("serve");

    assertThat(run.out())
        .containsExactly(
            java.toString(), "-XX:+UseSerialGC", "-Xms64m", "-Xmn48m", "-jar", jar, "serve");
    assertThat(run.err()).isEqualTo("Building Gauntlet ...\n");
    assertThat(scratch.builds()).containsExactly(jdk + " -q -B -Dquick -DskipTests package");
  }

  @Test
  void passesArgumentsUnchangedThroughAChainOfSymlinks() throws Exception {
    Files.createSymbolicLink(scratch.bin.resolve("first"), Path.of("../my checkout/gauntlet"));
    scratch.launcher =
        Files.createSymbolicLink(scratch.elsewhere.resolve("second"), scratch.bin.resolve("first"));

    assertThat(scratch.run("review", "two words", "", "*").out())
        .contains("-XX:TieredStopAtLevel=1")
        .endsWith("-jar", jar, "review", "two words", "", "*");
  }

  @Test
  void runsTheDemoFromTheTestClasspath() throws Exception {
    assertThat(scratch.run("demo", "my repo").out())
        .contains("-Dgauntlet.home=" + scratch.checkout, "--enable-native-access=ALL-UNNAMED")
        .endsWith(
            "-cp",
            target.resolve("test-classes") + ":" + jar + ":/libraries/a b.jar",
            "dev.gauntlet.demo.Demo",
            "my repo");
  }

  @Test
  void leavesTheFolderTheInputAndTheExitStatusToTheJvm() throws Exception {
    script(java, "pwd; cat; exit 3");
    var process = scratch.start();
    process.getOutputStream().write("piped in".getBytes(UTF_8));

    var run = finish(process);

    assertThat(run.out()).containsExactly(scratch.elsewhere.toString(), "piped in");
    assertThat(run.status()).isEqualTo(3);
  }

  @Test
  void becomesTheJvmSoThatSignalsArrive() throws Exception {
    script(java, "trap 'exit 42' TERM; echo $$; read -r _");
    var process = scratch.start("serve");

    assertThat(process.inputReader(UTF_8).readLine()).isEqualTo(Long.toString(process.pid()));
    process.toHandle().destroy();
    assertThat(process.waitFor()).isEqualTo(42);
  }

  @ParameterizedTest
  @CsvSource({"LC_ALL, C", "LANG, POSIX", "LANG, xx_NOT_INSTALLED.UTF-8"})
  void givesTheJvmUtf8InPlaceOfAscii(String variable, String locale) throws Exception {
    script(java, "locale charmap");
    scratch.environment.put(variable, locale);

    assertThat(scratch.run().out()).containsExactly("UTF-8");
  }

  @Test
  void needsNoMavenWhileNothingChanges() throws Exception {
    scratch.run();
    Files.delete(scratch.bin.resolve("mvn"));

    var run = scratch.run();

    assertThat(run.status()).isZero();
    assertThat(run.err()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"pom.xml", "app-manifest.yml", "src/main/resources/prompt.md", "src/New.java"})
  void rebuildsOnceAfterAnEdit(String file) throws Exception {
    scratch.run();
    scratch.age();
    Files.writeString(scratch.checkout.resolve(file), "edited");

    scratch.run();
    scratch.run();

    assertThat(scratch.builds()).hasSize(2);
  }

  @Test
  void dropsADeletedSourceFromTheBuild() throws Exception {
    scratch.run();
    scratch.age();
    assertThat(target.resolve("classes/prompt.md")).exists();
    Files.delete(scratch.checkout.resolve("src/main/resources/prompt.md"));
    Files.writeString(Path.of(jar), "rebuilt by Maven alone, with the resource still inside");

    assertThat(scratch.run().status()).isZero();
    assertThat(target.resolve("classes/prompt.md")).doesNotExist();
  }

  @Test
  void showsAFailedBuildAndNeverRunsWhatItLeft() throws Exception {
    scratch.maven("exit 1");
    scratch.run();

    var run = scratch.run();

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("Maven chatter", "the build failed");
  }

  @Test
  void waitsForABuildInProgressAndSharesIt() throws Exception {
    scratch.maven("until [ -e \"$MACHINE/go\" ]; do sleep 0.05; done");
    var first = scratch.start();
    assertThat(first.errorReader(UTF_8).readLine()).startsWith("Building");
    var second = scratch.start();
    var said = second.errorReader(UTF_8).readLine();
    Files.createFile(scratch.machine.resolve("go"));

    assertThat(said).startsWith("Waiting");
    assertThat(finish(first).out()).endsWith(jar);
    assertThat(finish(second).out()).endsWith(jar);
    assertThat(scratch.builds()).hasSize(1);
  }

  @Test
  void takesOverTheLockOfALauncherThatWasKilled() throws Exception {
    scratch.maven("kill -KILL $PPID");
    assertThat(scratch.run().out()).isEmpty();
    scratch.maven("");

    assertThat(scratch.run().out()).endsWith(jar);
    assertThat(scratch.builds()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "home/.sdkman/candidates/java/26-tem",
        "home/.jdks/jdk-26",
        "Library/Java/JavaVirtualMachines/temurin-26.jdk/Contents/Home"
      })
  void passesOverAJreAndFindsAJdkIn(String home) throws Exception {
    Files.delete(jdk.resolve("bin/javac"));
    var installed = scratch.jdk(home, "26");

    assertThat(scratch.run().out()).startsWith(installed + "/bin/java");
  }

  @Test
  void prefersJavaHomeThenThePath() throws Exception {
    var onPath = scratch.jdk("on path", "25");
    Files.createSymbolicLink(scratch.bin.resolve("javac"), onPath.resolve("bin/javac"));
    assertThat(scratch.run().out()).startsWith(onPath + "/bin/java");

    var chosen = scratch.jdk("chosen", "25");
    scratch.environment.put("JAVA_HOME", chosen.toString());
    assertThat(scratch.run().out()).startsWith(chosen + "/bin/java");
  }

  @ParameterizedTest
  @CsvSource({
    "Linux x86_64, apt-get, sudo apt-get install, /25/ga/linux/x64/jdk/",
    "Darwin arm64, brew, brew install, brew install --cask temurin@25"
  })
  void namesEveryMissingPrerequisiteAtOnce(
      String system, String manager, String install, String jdkSource) throws Exception {
    Files.delete(jdk.resolve("release"));
    for (var program : new String[] {"git", "mvn", "uname"}) {
      Files.delete(scratch.bin.resolve(program));
    }
    script(scratch.bin.resolve("uname"), "echo " + system);
    script(scratch.bin.resolve(manager), "");

    var run = scratch.run("demo");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("JDK 25", jdkSource, install + " git", install + " maven");
  }
}
