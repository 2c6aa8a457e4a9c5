package dev.gauntlet.github;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** One of GitHub's rate limits is reached. {@code stated} is the wait that its headers ask for. */
public record RateLimit(Optional<Duration> stated) {
  public static final Duration LEAST_WAIT = Duration.ofMinutes(1);

  /** Every limit renews within the hour, so a longer wait is a clock's mistake. */
  private static final long MOST_SECONDS = 3_660;

  /**
   * Of a refusal; empty where it has another cause. A secondary limit may show in the body alone.
   */
  static Optional<RateLimit> in(int status, Map<String, List<String>> headers, String body) {
    var stated =
        number(headers, "retry-after")
            .or(() ->
                number(headers, "x-ratelimit-remaining")
                    .filter(remaining -> remaining == 0)
                    .flatMap(_ -> number(headers, "x-ratelimit-reset"))
                    .map(reset -> reset - Instant.now().getEpochSecond()))
            .map(seconds -> Duration.ofSeconds(Math.clamp(seconds, 1, MOST_SECONDS)));
    var limited =
        status == 429
            || stated.isPresent()
            || body.toLowerCase(Locale.ROOT).matches("(?s).*(rate|abuse) limit.*");
    return limited ? Optional.of(new RateLimit(stated)) : Optional.empty();
  }

  public Duration orLeast() {
    return stated.orElse(LEAST_WAIT);
  }

  private static Optional<Long> number(Map<String, List<String>> headers, String name) {
    return headers.entrySet().stream()
        .filter(header -> name.equalsIgnoreCase(header.getKey()))
        .flatMap(header -> header.getValue().stream())
        .filter(value -> value.matches("\\d{1,18}"))
        .map(Long::valueOf)
        .findFirst();
  }
}
