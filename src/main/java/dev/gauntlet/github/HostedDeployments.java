package dev.gauntlet.github;

import dev.gauntlet.review.evidence.Ci;
import dev.gauntlet.review.preview.Deployments;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The addresses in a commit's live deployments, then those in its successful statuses and checks.
 */
final class HostedDeployments implements Deployments {
  private static final int MOST_ENVIRONMENTS = 10;
  private static final Pattern ADDRESS =
      Pattern.compile("https?://[^\\s<>\"'`()\\[\\]|*]*[\\w/=-]");

  private final Supplier<CiClient> clients;

  /** A client's time starts when it is made. */
  HostedDeployments(Supplier<CiClient> clients) {
    this.clients = clients;
  }

  @Override
  public List<String> addressesOf(String commit, Consumer<String> failures) {
    var client = clients.get();
    var addresses = new ArrayList<String>();
    List<Supplier<Stream<String>>> sources =
        List.of(
            () -> deployed(client, commit),
            () -> ofStatuses(client, commit),
            () -> ofChecks(client, commit));
    for (var source : sources) {
      try {
        source.get().forEach(addresses::add);
      } catch (Ci.Failure e) {
        failures.accept(String.valueOf(e.getMessage()));
      }
    }
    return addresses;
  }

  /** A walk fills in forms, so production is left alone. */
  private static Stream<String> deployed(CiClient client, String commit) {
    var subject = new CiClient.Subject("the deployments", "deployments");
    return HostedCi.newest(
            client.firstPage(subject, "/deployments?sha=" + commit),
            it -> it.path("environment").asText())
        .stream()
        .filter(it ->
            !it.path("production_environment").asBoolean()
                && !it.path("environment").asText().matches("(?is)prod(uction)?\\b.*"))
        .limit(MOST_ENVIRONMENTS)
        .flatMap(it ->
            HostedCi.newest(
                client.firstPage(subject, "/deployments/" + it.path("id").asLong() + "/statuses"),
                _ -> "")
                .stream())
        .filter(status -> status.path("state").asText().equals("success"))
        .map(status -> status.path("environment_url").asText());
  }

  private static Stream<String> ofStatuses(CiClient client, String commit) {
    return client.statuses(commit).stream()
        .filter(status -> status.path("state").asText().equals("success"))
        .map(status -> status.path("target_url").asText());
  }

  private static Stream<String> ofChecks(CiClient client, String commit) {
    return client.checkRuns(commit).stream()
        .filter(
            run -> run.path("conclusion").asText().equals("success") && !HostedCi.isGauntlets(run))
        .flatMap(run -> Stream.of("/details_url", "/output/summary", "/output/text").map(run::at))
        .flatMap(text -> ADDRESS.matcher(text.asText()).results().map(MatchResult::group));
  }
}
