package dev.gauntlet.github;

import com.fasterxml.jackson.databind.JsonNode;
import java.security.PrivateKey;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.kohsuke.github.extras.authorization.JWTTokenProvider;

/** The App as GitHub has it now. It only reads, and throws {@link GitHubException}. */
public final class Registration {
  private static final int RECENT = 20;

  private final JsonReads reads;
  private final JsonNode app;

  public record Installation(
      String account, Map<String, String> permissions, boolean suspended, String page) {}

  public record Webhook(String url, boolean hasSecret) {}

  /** {@code outcome} is in GitHub's words, such as "failed to connect". */
  public record Attempt(String event, int status, String outcome) {}

  public Registration(GitHubHost host, String appId, PrivateKey key) {
    var signed =
        GitHubException.attempt(
            "sign as the App", new JWTTokenProvider(appId, key)::getEncodedAuthorization);
    reads = new JsonReads(host, signed.replaceFirst("^Bearer ", ""));
    app = reads.get("sign in as the App", "/app");
  }

  public String name() {
    return app.path("name").asText();
  }

  public Map<String, String> permissions() {
    return Manifest.levels(app.path("permissions"));
  }

  public List<String> events() {
    return app.path("events").valueStream().map(JsonNode::asText).toList();
  }

  public String installationPage() {
    return installationPage(app);
  }

  static String installationPage(JsonNode app) {
    return app.path("html_url").asText() + "/installations/new";
  }

  public List<Installation> installations() {
    return reads
        .list("list the App's installations", "/app/installations", "")
        .map(it ->
            new Installation(
                it.at("/account/login").asText(it.at("/account/slug").asText()),
                Manifest.levels(it.path("permissions")),
                it.hasNonNull("suspended_at"),
                it.path("html_url").asText()))
        .toList();
  }

  /** Empty if the App has none. */
  public Optional<Webhook> webhook() {
    var action = "read the App's webhook";
    return GitHubException.find(action, () -> reads.get(action, "/app/hook/config"))
        .map(hook ->
            new Webhook(hook.path("url").asText(""), !hook.path("secret").asText("").isEmpty()))
        .filter(hook -> !hook.url.isEmpty());
  }

  /** The newest first. */
  public List<Attempt> recentDeliveries() {
    return reads
        .get("list the webhook's deliveries", "/app/hook/deliveries?per_page=" + RECENT)
        .valueStream()
        .map(it ->
            new Attempt(
                it.path("event").asText(),
                it.path("status_code").asInt(),
                it.path("status").asText()))
        .toList();
  }
}
