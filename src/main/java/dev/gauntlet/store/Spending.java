package dev.gauntlet.store;

import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.ask.Allowance.Grant;
import dev.gauntlet.settings.Limits;
import java.time.Duration;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;

/**
 * The tokens of each installation and UTC day. A call is charged in full before it is made and
 * corrected after it, so one that dies with the process stays charged.
 */
public final class Spending {
  private static final Duration PAUSE = Duration.ofMillis(100);
  private static final String OF_DAY = " where installation_id = :installation and day = :day";
  private static final String CHARGE =
      "update spending set tokens = tokens + :tokens, outsider_tokens = outsider_tokens + :share"
          + OF_DAY;
  private static final String IN_FLIGHT = " from reservations" + OF_DAY + " and expires_at > :now";

  private final Jdbi jdbi;
  private final Limits limits;
  private final InstantSource clock;

  public Spending(Database database, Limits limits, InstantSource clock) {
    this.jdbi = database.jdbi();
    this.limits = limits;
    this.clock = clock;
  }

  /** What is spent for an {@code outsider} also counts against the share that all of them have. */
  public Allowance of(long installationId, boolean outsider) {
    return tokens -> {
      while (true) {
        var day = LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
        var charge = new Charge(installationId, day, outsider, tokens);
        var grant = reserve(charge).or(() -> refusal(charge));
        if (grant.isPresent()) {
          return grant.get();
        }
        Thread.sleep(PAUSE);
      }
    };
  }

  private record Charge(long installationId, LocalDate day, boolean outsider, long tokens) {
    Map<String, Long> values() {
      return Map.of(
          "installation",
          installationId,
          "day",
          day.toEpochDay(),
          "tokens",
          tokens,
          "share",
          outsider ? tokens : 0);
    }

    Charge correction(long used) {
      return new Charge(installationId, day, outsider, used - tokens);
    }
  }

  /** One conditional update decides, so that no two calls can take the same tokens. */
  private Optional<Grant> reserve(Charge charge) {
    return jdbi.inTransaction(handle -> {
      handle
          .createUpdate(
              "insert into spending values (:installation, :day, 0, 0) on conflict do nothing")
          .bindMap(charge.values())
          .execute();
      var charged =
          handle
              .createUpdate(
                  CHARGE
                      + " and tokens + :tokens <= :most and (:share = 0 or outsider_tokens + :share"
                      + " <= :mostShare)")
              .bindMap(charge.values())
              .bind("most", limits.dailyTokens())
              .bind("mostShare", limits.dailyOutsiderTokens())
              .execute();
      if (charged == 0) {
        return Optional.empty();
      }
      var id = UUID.randomUUID().toString();
      handle
          .createUpdate(
              "insert into reservations values (:id, :installation, :day, :tokens, :share, :end)")
          .bindMap(charge.values())
          .bind("id", id)
          .bind("end", clock.instant().plus(limits.time()).toEpochMilli())
          .execute();
      return Optional.of(new Grant.Given(used -> settle(id, charge.correction(used))));
    });
  }

  private void settle(String reservation, Charge correction) {
    Cleanup.write(
        jdbi,
        handle -> {
          handle.createUpdate(CHARGE).bindMap(correction.values()).execute();
          handle.execute("delete from reservations where id = ?", reservation);
        });
  }

  /** Empty where only calls in flight stand in the way. */
  private Optional<Grant> refusal(Charge charge) {
    var query =
        "select tokens - (select coalesce(sum(tokens), 0)%1$s), outsider_tokens - (select coalesce(sum(outsider_tokens), 0)%1$s) from spending%2$s"
            .formatted(IN_FLIGHT, OF_DAY);
    return jdbi.withHandle(handle ->
        handle
            .createQuery(query)
            .bindMap(charge.values())
            .bind("now", clock.millis())
            .map((row, _) -> refusal(charge, row.getLong(1), row.getLong(2)))
            .one());
  }

  private Optional<Grant> refusal(Charge charge, long settled, long settledForOutsiders) {
    if (settled + charge.tokens > limits.dailyTokens()) {
      return spent(
          "this installation's daily budget",
          limits.dailyTokens(),
          charge.day,
          "raise limits.dailyTokens");
    }
    if (charge.outsider && settledForOutsiders + charge.tokens > limits.dailyOutsiderTokens()) {
      return spent(
          "the daily budget for authors without write access",
          limits.dailyOutsiderTokens(),
          charge.day,
          "raise limits.dailyOutsiderTokens, or have someone with write access comment /gauntlet");
    }
    return Optional.empty();
  }

  private static Optional<Grant> spent(String budget, int tokens, LocalDate day, String remedy) {
    return Optional.of(
        new Grant.Refused(
            String.format(
                Locale.ROOT,
                "%s (%,d tokens) is spent; wait until it renews on %s at 00:00 UTC, or %s",
                budget,
                tokens,
                day.plusDays(1),
                remedy)));
  }
}
