package dev.gauntlet.github;

import java.net.URI;
import java.util.Map;
import java.util.Optional;
import okhttp3.HttpUrl;
import okhttp3.RequestBody;

/** GitHub's way to create an App from a manifest, which a person confirms in the browser. */
public record ManifestFlow(GitHubHost host) {
  /** {@code variables} make Gauntlet that App. Its text form shows none of them. */
  public record Created(Map<String, String> variables, String installationPage) {
    @Override
    public String toString() {
      return installationPage;
    }
  }

  public URI site() {
    return host.web();
  }

  /** Where the manifest is posted. Without an organization, the App is the person's own. */
  public String address(Optional<String> organization, String state) {
    return "%s%s/settings/apps/new?state=%s"
        .formatted(
            host.web(), organization.map(name -> "/organizations/" + name).orElse(""), state);
  }

  /** A code can be exchanged once, within an hour. Throws {@link GitHubException}. */
  public Created exchange(String code) {
    var url =
        HttpUrl.get(host.api() + "/app-manifests")
            .newBuilder()
            .addPathSegment(code)
            .addPathSegment("conversions")
            .build();
    var app =
        JsonReads.send(
            "get the App's credentials",
            host.http(),
            JsonReads.request(url).post(RequestBody.EMPTY).build());
    return new Created(
        Map.of(
            "GAUNTLET_APP_ID", app.path("id").asText(),
            "GAUNTLET_PRIVATE_KEY", app.path("pem").asText(),
            "GAUNTLET_WEBHOOK_SECRET", app.path("webhook_secret").asText(""),
            "GAUNTLET_CLIENT_ID", app.path("client_id").asText(),
            "GAUNTLET_CLIENT_SECRET", app.path("client_secret").asText()),
        Registration.installationPage(app));
  }
}
