package dev.gauntlet.fake.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The web flow that signs people in, and what their tokens then tell of them. */
final class People {
  static final String CLIENT_ID = "Iv23liFakeClient";
  static final String FLOW = "/login/oauth/";

  private record Consent(String login, String challenge, String callback) {}

  private final String clientSecret = UUID.randomUUID().toString();
  private final Map<String, Consent> codes = new ConcurrentHashMap<>();
  private final Repositories repositories;
  private final Tokens tokens;
  private final Payloads payloads;
  private volatile @Nullable String atTheBrowser;
  private volatile String callback = "";

  People(Repositories repositories, Tokens tokens, Payloads payloads) {
    this.repositories = repositories;
    this.tokens = tokens;
    this.payloads = payloads;
  }

  String clientSecret() {
    return clientSecret;
  }

  void consent(@Nullable String login, URI registeredCallback) {
    atTheBrowser = login;
    callback = registeredCallback.toString();
  }

  Reply authorize(Call call) {
    if (!call.query("client_id").equals(Optional.of(CLIENT_ID))
        || !call.query("redirect_uri").orElse(callback).equals(callback)) {
      throw Refusal.notFound();
    }
    var login = atTheBrowser;
    var code = UUID.randomUUID().toString();
    if (login != null) {
      codes.put(code, new Consent(login, call.query("code_challenge").orElse(""), callback));
    }
    return new Reply(302, "text/html", new byte[0])
        .with(
            "Location",
            callback
                + (login == null ? "?error=access_denied" : "?code=" + code)
                + "&state="
                + URLEncoder.encode(call.query("state").orElse(""), UTF_8));
  }

  /** Like GitHub, it refuses with the status 200. */
  Reply exchange(Call call) {
    var form =
        Stream.of(new String(call.body(), UTF_8).split("&"))
            .map(pair -> pair.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8)));
    if (!CLIENT_ID.equals(form.get("client_id"))
        || !clientSecret.equals(form.get("client_secret"))) {
      return Reply.json(200, Map.of("error", "incorrect_client_credentials"));
    }
    var consent = codes.remove(form.get("code"));
    if (consent == null
        || !consent.challenge.equals(challengeOf(form.getOrDefault("code_verifier", "")))
        || !form.getOrDefault("redirect_uri", consent.callback).equals(consent.callback)) {
      return Reply.json(200, Map.of("error", "bad_verification_code"));
    }
    return Reply.json(
        200,
        Map.of(
            "access_token",
            tokens.issueTo(consent.login),
            "expires_in",
            28_800,
            "token_type",
            "bearer",
            "scope",
            ""));
  }

  Reply user(Call call) {
    return Reply.json(200, payloads.user(login(call)));
  }

  Reply installations(Call call) {
    var login = login(call);
    return CiApi.listing(
        call,
        "installations",
        repositories.all().stream()
            .filter(it -> it.hasCollaborator(login))
            .map(it -> Map.entry(repositories.installationOf(it), it.owner()))
            .distinct()
            .map(it -> payloads.installation(it.getKey(), it.getValue()))
            .toList());
  }

  Reply repositories(Call call, long installation) {
    var login = login(call);
    return CiApi.listing(
        call,
        "repositories",
        repositories.installedAs(installation).stream()
            .filter(it -> it.hasCollaborator(login) && it.barrier().isEmpty())
            .map(it ->
                payloads
                    .repository(it)
                    .put(
                        "permissions",
                        Map.of(
                            "pull",
                            true,
                            "push",
                            it.roleOf(login).matches("admin|maintain|write"),
                            "admin",
                            it.roleOf(login).equals("admin"))))
            .toList());
  }

  private String login(Call call) {
    if (tokens.ofApi(call) instanceof Caller.SignedIn(var login)) {
      return login;
    }
    throw new Refusal(403, "You must authenticate with an access token authorized to a GitHub App");
  }

  private static String challengeOf(String verifier) {
    try {
      return Base64.getUrlEncoder()
          .withoutPadding()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(verifier.getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
