package dev.gauntlet.github;

import dev.gauntlet.settings.Mode;
import dev.gauntlet.store.Lease;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import org.kohsuke.github.GitHub;
import org.kohsuke.github.GitHubAbuseLimitHandler;
import org.kohsuke.github.GitHubBuilder;
import org.kohsuke.github.GitHubRateLimitHandler;
import org.kohsuke.github.authorization.AuthorizationProvider;
import org.kohsuke.github.connector.GitHubConnector;
import org.kohsuke.github.connector.GitHubConnectorRequest;
import org.kohsuke.github.connector.GitHubConnectorResponse;
import org.kohsuke.github.extras.okhttp3.OkHttpGitHubConnector;

/** The one GitHub that Gauntlet talks to. Every client made here passes the write guard. */
public final class GitHubHost {
  /** github-api would print each of its retries. A logger that nobody holds forgets its level. */
  private static final Logger LIBRARY_LOG = Logger.getLogger("org.kohsuke.github");

  static {
    LIBRARY_LOG.setLevel(Level.OFF);
  }

  private final URI web;
  private final Mode mode;
  private final OkHttpClient http;
  private final GitHubConnector retrying;
  private final GitHubConnector once;

  public GitHubHost(URI web, Mode mode) {
    this(web, mode, _ -> {});
  }

  /** {@code statuses} is told of every request: its answer's status, or 0 for none. */
  public GitHubHost(URI web, Mode mode, IntConsumer statuses) {
    this.web = web;
    this.mode = mode;
    // github-api follows redirects itself, so each hop meets the guard.
    http =
        new OkHttpClient.Builder()
            .addInterceptor(new WriteGuard(mode))
            .addInterceptor(chain -> observed(chain, statuses))
            .followRedirects(false)
            .readTimeout(Duration.ofSeconds(30))
            .callTimeout(Duration.ofSeconds(60))
            .build();
    retrying = new OkHttpGitHubConnector(http);
    once = new OkHttpGitHubConnector(http.newBuilder().retryOnConnectionFailure(false).build());
  }

  private static Response observed(Interceptor.Chain chain, IntConsumer statuses)
      throws IOException {
    try {
      var response = chain.proceed(chain.request());
      statuses.accept(response.code());
      return response;
    } catch (IOException e) {
      // A review that is called off interrupts its own requests.
      if (!Thread.currentThread().isInterrupted()) {
        statuses.accept(0);
      }
      throw e;
    }
  }

  /** A repository as a person's token, or none, can read it. */
  public HostedRepository repository(String fullName, Optional<String> token) {
    return new HostedRepository(
        this,
        client(() -> token.map(value -> "Bearer " + value).orElse(null), () -> {}),
        fullName,
        () -> token);
  }

  URI web() {
    return web;
  }

  CiClient ciClient(String fullName, Supplier<Optional<String>> token) {
    return new CiClient(http, api() + "/repos/" + fullName, token);
  }

  Deliveries deliveries(AuthorizationProvider app) {
    return new Deliveries(http, api(), app);
  }

  OkHttpClient http() {
    return http;
  }

  String api() {
    return "github.com".equalsIgnoreCase(web.getHost())
        ? "https://api.github.com"
        : web + "/api/v3";
  }

  Mode mode() {
    return mode;
  }

  /** After a 401 github-api tries again if {@code whenUnauthorized} has renewed the credential. */
  GitHub client(AuthorizationProvider credential, Runnable whenUnauthorized) {
    GitHubConnector connector =
        request -> {
          var response = send(request);
          if (response.statusCode() == 401) {
            whenUnauthorized.run();
          }
          return response;
        };
    return GitHubException.attempt(
        "set up the GitHub client",
        () ->
            new GitHubBuilder()
                .withEndpoint(api())
                .withAuthorizationProvider(credential)
                .withConnector(connector)
                .withRateLimitHandler(GitHubRateLimitHandler.FAIL)
                .withAbuseLimitHandler(GitHubAbuseLimitHandler.FAIL)
                .build());
  }

  /** Both libraries resend after a lost answer, which would double a check run or annotations. */
  private GitHubConnectorResponse send(GitHubConnectorRequest request) throws IOException {
    if (request.method().equals("GET")
        || !request.url().getPath().matches(".*/check-runs(/\\d+)?")) {
      return retrying.send(request);
    }
    Lease.confirm();
    try {
      return once.send(request);
    } catch (IOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
