package dev.gauntlet.model;

import dev.failsafe.ExecutionContext;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import dev.gauntlet.model.Fault.Remedy;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import okhttp3.Headers;

/** When, and how often, an attempt is made again. */
final class Retries {
  static final Duration LONGEST_PAUSE = Duration.ofMinutes(2);
  private static final int ATTEMPTS = 4;
  private static final long FIRST_BACKOFF_MILLIS = 250;

  private Retries() {}

  /**
   * The first attempt's result that is no {@link Fault}; throws the last fault if there is none.
   */
  static <T> T of(Supplier<T> attempt) {
    var timeouts = new AtomicInteger();
    var policy =
        RetryPolicy.<T>builder()
            .handleIf(e -> remedyFor(e) == Remedy.RETRY || remedyFor(e) == Remedy.RETRY_ONCE)
            .abortOn(e -> remedyFor(e) == Remedy.RETRY_ONCE && timeouts.incrementAndGet() > 1)
            .withMaxAttempts(ATTEMPTS)
            .withDelayFn(Retries::delay)
            .build();
    return Failsafe.with(policy).get(attempt::get);
  }

  static Optional<Duration> pauseAskedFor(Headers headers) {
    return number(headers, "retry-after-ms")
        .or(() -> number(headers, "retry-after").map(seconds -> seconds * 1000))
        .map(millis -> Duration.ofMillis(millis.longValue()))
        .or(() ->
            Optional.ofNullable(headers.getInstant("retry-after"))
                .map(date -> Duration.between(Instant.now(), date)))
        .map(pause -> pause.isNegative() ? Duration.ZERO : pause);
  }

  private static Optional<Double> number(Headers headers, String name) {
    return Optional.ofNullable(headers.get(name))
        .filter(value -> value.matches("\\d+(\\.\\d+)?"))
        .map(Double::valueOf);
  }

  private static Remedy remedyFor(Throwable e) {
    return e instanceof Fault fault ? fault.remedy() : Remedy.NONE;
  }

  /** The jitter only adds, so that no retry comes sooner than the server asked. */
  private static Duration delay(ExecutionContext<?> context) {
    Fault fault = context.getLastException();
    long millis =
        fault.pause().isPositive()
            ? fault.pause().toMillis()
            : FIRST_BACKOFF_MILLIS << (context.getAttemptCount() - 1);
    return Duration.ofMillis(millis + ThreadLocalRandom.current().nextLong(millis / 5 + 1));
  }
}
