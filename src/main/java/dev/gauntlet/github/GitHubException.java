package dev.gauntlet.github;

import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.kohsuke.github.GHException;
import org.kohsuke.github.GHFileNotFoundException;
import org.kohsuke.github.HttpException;

/** GitHub could not be reached, or refused. The message is masked, and fit to show. */
public final class GitHubException extends RuntimeException {
  private final int status;

  private final transient Optional<RateLimit> rateLimit;

  GitHubException(String message, int status) {
    this(message, status, Optional.empty());
  }

  private GitHubException(String message, int status, Optional<RateLimit> rateLimit) {
    super(Secrets.mask(message));
    this.status = status;
    this.rateLimit = rateLimit;
  }

  public Optional<RateLimit> rateLimit() {
    return rateLimit;
  }

  /** Whether waiting can help. A 401 counts, since the operator can mend a key or a clock. */
  public boolean mayPass() {
    return status < 400 || status >= 500 || status == 401 || rateLimit.isPresent();
  }

  /** The HTTP status; not positive where no answer came. */
  public int status() {
    return status;
  }

  interface Request<T> {
    T send() throws IOException;
  }

  /** {@code action} completes the sentence "Could not …". */
  static <T> T attempt(String action, Request<T> request) {
    try {
      return request.send();
    } catch (IOException | GHException e) {
      var cause = e instanceof GHException && e.getCause() != null ? e.getCause() : e;
      var status =
          switch (cause) {
            case GHFileNotFoundException _ -> 404;
            case HttpException http -> http.getResponseCode();
            default -> 0;
          };
      var detail =
          status > 0 || cause.getCause() == null
              ? cause.getMessage()
              : cause.getCause().getMessage();
      var answer = status > 0 ? "GitHub answered " + status : "GitHub did not answer";
      throw new GitHubException(
          "Could not %s: %s%s"
              .formatted(
                  action,
                  answer,
                  status == 404 ? "" : " (" + Wording.clip(String.valueOf(detail), 200) + ")"),
          status,
          cause instanceof HttpException http && (status == 403 || status == 429)
              ? RateLimit.in(
                  status,
                  Objects.requireNonNull(http.getResponseHeaderFields()),
                  String.valueOf(detail))
              : Optional.empty());
    }
  }

  /** The same for something that may not exist. */
  static <T> Optional<T> find(String action, Request<T> request) {
    try {
      return Optional.of(attempt(action, request));
    } catch (GitHubException e) {
      if (e.status == 404) {
        return Optional.empty();
      }
      throw e;
    }
  }
}
