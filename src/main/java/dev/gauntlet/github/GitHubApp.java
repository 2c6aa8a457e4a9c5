package dev.gauntlet.github;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.gauntlet.settings.Mode;
import java.io.IOException;
import java.security.PrivateKey;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.kohsuke.github.GHAppInstallation;
import org.kohsuke.github.GHAppInstallationToken;
import org.kohsuke.github.GHPermissionType;
import org.kohsuke.github.GitHub;
import org.kohsuke.github.extras.authorization.JWTTokenProvider;

/** The App's identity. Each of its tokens reaches one repository, with what the mode needs. */
public final class GitHubApp {
  private static final Duration RENEW_EARLY = Duration.ofMinutes(10);

  private record Grant(long installationId, long repositoryId) {}

  private record Token(String value, Instant expiresAt) {}

  private final GitHubHost host;
  private final GitHub asApp;
  private final LoadingCache<Long, GHAppInstallation> installations;
  private final LoadingCache<Grant, Token> tokens;

  public GitHubApp(GitHubHost host, String appId, PrivateKey key) {
    this.host = host;
    asApp = host.client(new JWTTokenProvider(appId, key), () -> {});
    installations = Caffeine.newBuilder().maximumSize(1_000).build(this::installation);
    tokens =
        Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfter(
                Expiry.<Grant, Token>creating((_, token) ->
                    Duration.between(Instant.now(), token.expiresAt.minus(RENEW_EARLY))))
            .build(this::exchange);
  }

  public HostedRepository repository(long installationId, long repositoryId, String fullName) {
    var grant = new Grant(installationId, repositoryId);
    var client =
        host.client(() -> "Bearer " + tokens.get(grant).value, () -> tokens.invalidate(grant));
    var repository =
        new HostedRepository(
            host.web(), client, fullName, () -> Optional.of(tokens.get(grant).value));
    if (repository.id() != repositoryId) {
      throw new GitHubException(fullName + " is now the name of another repository", 404);
    }
    return repository;
  }

  private GHAppInstallation installation(long id) {
    return GitHubException.attempt(
        "sign in as the App (check GAUNTLET_APP_ID and GAUNTLET_PRIVATE_KEY)",
        () -> asApp.getApp().getInstallationById(id));
  }

  private Token exchange(Grant grant) {
    var permissions = new HashMap<String, GHPermissionType>();
    Stream.of("contents", "issues", "metadata", "pull_requests")
        .forEach(name -> permissions.put(name, GHPermissionType.READ));
    if (host.mode() == Mode.ADVISORY) {
      permissions.put("checks", GHPermissionType.WRITE);
    }
    var request =
        installations
            .get(grant.installationId)
            .createToken()
            .repositoryIds(List.of(grant.repositoryId))
            .permissions(permissions);
    return GitHubException.attempt(
        "get an installation token (the App needs the permissions in app-manifest.yml)",
        () -> tokenOf(request.create()));
  }

  @SuppressWarnings("JavaUtilDate") // github-api's type.
  private static Token tokenOf(GHAppInstallationToken token) throws IOException {
    return new Token(token.getToken(), token.getExpiresAt().toInstant());
  }
}
