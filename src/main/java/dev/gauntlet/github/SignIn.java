package dev.gauntlet.github;

import dev.gauntlet.result.Wording;
import dev.gauntlet.settings.PageSettings;
import java.util.Optional;
import okhttp3.FormBody;
import okhttp3.HttpUrl;
import okhttp3.Request;

/** GitHub's web flow, which turns a person's consent into a token of theirs. */
public final class SignIn {
  private final GitHubHost host;
  private final PageSettings.Client client;
  private final Optional<String> callback;

  /** Without a {@code callback}, GitHub returns people to the first that the App has registered. */
  public SignIn(GitHubHost host, PageSettings.Client client, Optional<String> callback) {
    this.host = host;
    this.client = client;
    this.callback = callback;
  }

  /** {@code challenge} is the SHA-256 of the verifier that {@link #exchange} will be given. */
  public String address(String state, String challenge) {
    var url =
        HttpUrl.get(host.web() + "/login/oauth/authorize")
            .newBuilder()
            .addQueryParameter("client_id", client.id())
            .addQueryParameter("state", state)
            .addQueryParameter("code_challenge", challenge)
            .addQueryParameter("code_challenge_method", "S256");
    callback.ifPresent(address -> url.addQueryParameter("redirect_uri", address));
    return url.build().toString();
  }

  /** Throws {@link GitHubException}. */
  public String exchange(String code, String verifier) {
    var form =
        new FormBody.Builder()
            .add("client_id", client.id())
            .add("client_secret", client.secret())
            .add("code", code)
            .add("code_verifier", verifier);
    callback.ifPresent(address -> form.add("redirect_uri", address));
    var answer =
        JsonReads.send(
            "finish the sign-in",
            host.http(),
            new Request.Builder()
                .url(host.web() + "/login/oauth/access_token")
                .header("Accept", "application/json")
                .post(form.build())
                .build());
    // A refusal comes with the status 200.
    if (!answer.hasNonNull("access_token")) {
      throw new GitHubException(
          "GitHub refused the sign-in (%s). If that happens again, the operator should check GAUNTLET_CLIENT_ID, GAUNTLET_CLIENT_SECRET and the App's callback URL"
              .formatted(Wording.clip(answer.path("error").asText(), 100)),
          200);
    }
    return answer.path("access_token").asText();
  }

  public Person person(String token) {
    return new Person(new JsonReads(host, token));
  }
}
