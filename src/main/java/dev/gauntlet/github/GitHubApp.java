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
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.kohsuke.github.GHAppInstallation;
import org.kohsuke.github.GHAppInstallationToken;
import org.kohsuke.github.GHPermissionType;
import org.kohsuke.github.GitHub;
import org.kohsuke.github.extras.authorization.JWTTokenProvider;

/** The App's identity. Each of its tokens reaches one repository, with what the mode needs. */
public final class GitHubApp {
  private static final Duration RENEW_EARLY = Duration.ofMinutes(10);

  private static final int SUSPENDED = 403;

  /** A deleted installation, and a repository that it does not have. */
  private static final Set<Integer> GONE = Set.of(404, 422);

  private static final String SIGN_IN =
      "sign in as the App (check GAUNTLET_APP_ID and GAUNTLET_PRIVATE_KEY)";

  private record Grant(long installationId, long repositoryId) {}

  private record Token(String value, Instant expiresAt) {}

  private final GitHubHost host;
  private final GitHub asApp;
  private final Deliveries deliveries;

  private final LoadingCache<Grant, Token> tokens;
  private final LoadingCache<GitHub, String> owner =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(10)).build(GitHubApp::ownerOf);

  public GitHubApp(GitHubHost host, String appId, PrivateKey key) {
    this.host = host;
    var identity = new JWTTokenProvider(appId, key);
    asApp = host.client(identity, () -> {});
    deliveries = host.deliveries(identity);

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
        new HostedRepository(host, client, fullName, () -> Optional.of(tokens.get(grant).value));
    if (repository.id() != repositoryId) {
      throw new GitHubException(fullName + " is now the name of another repository", 404);
    }
    return repository;
  }

  /** The login of the account that owns the App; empty for an enterprise, which has none. */
  public String owner() {
    return owner.get(asApp);
  }

  /** Whether the installation has the repository now, whatever tokens it gave before. */
  public boolean reaches(long installationId, long repositoryId) {
    var grant = new Grant(installationId, repositoryId);
    return refusal(() -> tokens.put(grant, exchange(grant))).isEmpty();
  }

  /** Whether it is gone from the installation, which a suspension does not mean. */
  public boolean hasLost(long installationId, long repositoryId) {
    // A token that asks for more than the installation grants gets a 422 as well.
    return GitHubException.find(SIGN_IN, () -> asApp.getApp().getInstallationById(installationId))
        .map(installation -> isRefused(installation, repositoryId))
        .orElse(true);
  }

  private static boolean isRefused(GHAppInstallation installation, long repositoryId) {
    var request =
        installation
            .createToken()
            .repositoryIds(List.of(repositoryId))
            .permissions(Map.of("metadata", GHPermissionType.READ));
    return refusal(() -> GitHubException.attempt("get an installation token", request::create))
        .filter(GONE::contains)
        .isPresent();
  }

  /** The status with which GitHub shuts the App out, if it does. */
  private static Optional<Integer> refusal(Runnable exchange) {
    try {
      exchange.run();
      return Optional.empty();
    } catch (GitHubException e) {
      if (!e.mayPass() && (e.status() == SUSPENDED || GONE.contains(e.status()))) {
        return Optional.of(e.status());
      }
      throw e;
    }
  }

  public Deliveries deliveries() {
    return deliveries;
  }

  String token(long installationId, long repositoryId) {
    return tokens.get(new Grant(installationId, repositoryId)).value;
  }

  /** By installation id, for those of the {@code accounts}: tokens that read metadata alone. */
  Map<Long, String> listingTokens(Predicate<String> accounts) {
    return GitHubException.attempt(
        "list the App's installations",
        () -> {
          var listing = new HashMap<Long, String>();
          for (var installation : asApp.getApp().listInstallations().withPageSize(100).toList()) {
            if (installation.getSuspendedBy() == null
                && accounts.test(
                    Objects.requireNonNullElse(installation.getAccount().getLogin(), ""))) {
              listing.put(
                  installation.getId(),
                  installation
                      .createToken()
                      .permissions(Map.of("metadata", GHPermissionType.READ))
                      .create()
                      .getToken());
            }
          }
          return listing;
        });
  }

  private static String ownerOf(GitHub asApp) {
    return Objects.requireNonNullElse(
        GitHubException.attempt(SIGN_IN, asApp::getApp).getOwner().getLogin(), "");
  }

  private GHAppInstallation installation(long id) {
    return GitHubException.attempt(SIGN_IN, () -> asApp.getApp().getInstallationById(id));
  }

  private Token exchange(Grant grant) {
    var permissions = new HashMap<String, GHPermissionType>();
    Stream.of("contents", "issues", "metadata", "pull_requests")
        .forEach(name -> permissions.put(name, GHPermissionType.READ));
    // To ask for more than an installation has granted would get no token at all.
    var installation = installation(grant.installationId);
    Stream.of("actions", "checks", "deployments", "statuses")
        .filter(installation.getPermissions()::containsKey)
        .forEach(name -> permissions.put(name, GHPermissionType.READ));
    if (host.mode() == Mode.ADVISORY) {
      permissions.put("checks", GHPermissionType.WRITE);
    }
    var request =
        installation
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
