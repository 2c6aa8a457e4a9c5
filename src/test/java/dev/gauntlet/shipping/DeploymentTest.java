package dev.gauntlet.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What can be known about the deployment files without a Docker engine or a Fly.io account. */
class DeploymentTest {
  @Test
  void flyRoutesToThePortThatTheImageExposes() throws IOException {
    assertThat(fly("internal_port")).isEqualTo(docker("EXPOSE (.+)"));
  }

  @Test
  void theVolumeIsTheDataFolderAndBelongsToAUserWhoIsNotRoot() throws IOException {
    assertThat(docker("ENV GAUNTLET_DATA=(.+)"))
        .isEqualTo(fly("destination"))
        .isEqualTo(docker("VOLUME (.+)"))
        .isEqualTo(docker(".* install -d -o gauntlet -g gauntlet (.+)"));
    assertThat(docker("USER (.+)"))
        .isEqualTo(docker(".* useradd --uid (\\d+) .* gauntlet .*"))
        .isNotEqualTo("0");
  }

  @Test
  void flyKeepsTheMachineOnAndLeavesItTimeToStop() throws IOException {
    assertThat(fly("auto_stop_machines")).isEqualTo("off");
    assertThat(fly("kill_signal")).isEqualTo("SIGTERM");
    assertThat(Integer.parseInt(fly("kill_timeout"))).isGreaterThan(10);
  }

  @Test
  void theImageCopiesOnlyPathsThatExistAndReachTheBuilder() throws IOException {
    var admitted = matches(".dockerignore", "!(.+)");

    assertThat(matches("Dockerfile", "COPY (?!--from)(\\S+) .+"))
        .containsExactlyInAnyOrderElementsOf(admitted)
        .isNotEmpty()
        .allSatisfy(source -> assertThat(Path.of(source)).exists());
  }

  @Test
  void theImageStartsTheJarThatMavenBuildsWithNoShellInBetween() throws IOException {
    var name = only("pom.xml", ".*<finalName>(\\w+)</finalName>");
    var jar = docker("COPY --from=build \\S+/target/" + name + "\\.jar (.+)");

    assertThat(new YAMLMapper().readValue(docker("ENTRYPOINT (.+)"), String[].class))
        .contains("java")
        .endsWith("-jar", jar);
    assertThat(docker("COPY --from=build \\S+/target/lib (.+)"))
        .isEqualTo(Path.of(jar).resolveSibling("lib").toString());
  }

  @Test
  void theAppIsPrivateAndWritesOnlyChecks() throws IOException {
    assertThat(manifest().required("public").asBoolean()).isFalse();
    assertThat(manifest().required("default_permissions").properties())
        .filteredOn(permission -> !permission.getValue().asText().equals("read"))
        .extracting(permission -> permission.getKey())
        .containsExactly("checks");
  }

  @Test
  void theGuideListsTheManifestsPermissionsAndEvents() throws IOException {
    var permissions = manifest().required("default_permissions");

    assertThat(guide(" +\\| (.+) \\| Read.*")).containsExactlyElementsOf(permissions::fieldNames);
    assertThat(guide(" +\\| (.+) \\| Read and write \\|")).containsExactly("checks");
    assertThat(guide("\\d\\. Subscribe to (.+)").getFirst())
        .contains(
            manifest()
                .required("default_events")
                .valueStream()
                .map(event -> "**" + event.asText() + "**")
                .toList());
  }

  private static JsonNode manifest() throws IOException {
    return new YAMLMapper().readTree(Path.of("app-manifest.yml").toFile());
  }

  /** Labels of GitHub's form, as the manifest spells them. */
  private static List<String> guide(String line) throws IOException {
    return matches("docs/deploy.md", line).stream()
        .map(label -> label.toLowerCase(Locale.ROOT).replace(' ', '_').replace("commit_", ""))
        .toList();
  }

  private static String docker(String line) throws IOException {
    return only("Dockerfile", line);
  }

  private static String fly(String key) throws IOException {
    return only("fly.toml", key + " = \"?(.+?)\"?");
  }

  private static String only(String file, String line) throws IOException {
    var found = matches(file, line);
    assertThat(found).as("lines of %s that match %s", file, line).hasSize(1);
    return found.getFirst();
  }

  private static List<String> matches(String file, String line) throws IOException {
    return Pattern.compile("(?m)^" + line + "$")
        .matcher(Files.readString(Path.of(file)))
        .results()
        .map(match -> match.group(1))
        .toList();
  }
}
