package dev.gauntlet.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.process.Interrupts;
import dev.gauntlet.review.ask.Allowance.Grant;
import dev.gauntlet.settings.Limits;
import java.io.IOException;
import java.util.Collections;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SpendingTest extends OnBothDatabases {
  private Limits limits;
  private Spending spending;

  @BeforeEach
  void open() throws IOException {
    limits = operator("limits: {dailyTokens: 1000, dailyOutsiderTokens: 300}").limits();
    spending = new Spending(database, limits, () -> now);
  }

  @Test
  void callsAtOnceWaitForEachOtherAndNeverOverspend() throws InterruptedException {
    Callable<Boolean> call = () -> spend(1, false, 600, 100);

    // With 500 spent, no further 600 fit.
    assertThat(Interrupts.inParallel(8, Collections.nCopies(8, call)))
        .filteredOn(given -> given)
        .hasSize(5);
    assertThat(spend(2, false, 1_000, 0)).isTrue();
  }

  @Test
  void outsidersDrawOnBothBudgets() throws InterruptedException {
    assertThat(spend(1, true, 300, 350)).isTrue();

    assertThat(spend(1, true, 1, 0)).isFalse();
    assertThat(spend(1, false, 651, 0)).isFalse();
    assertThat(spend(1, false, 650, 0)).isTrue();
  }

  @Test
  void aCallThatDiedStaysChargedAndIsNotAwaitedForever() throws InterruptedException {
    spending.of(1, false).reserve(600);
    now = now.plus(limits.time());

    assertThat(spend(1, false, 401, 0)).isFalse();
    assertThat(spend(1, false, 400, 0)).isTrue();
  }

  private boolean spend(long installation, boolean outsider, long most, long used)
      throws InterruptedException {
    if (spending.of(installation, outsider).reserve(most) instanceof Grant.Given(var settle)) {
      settle.accept(used);
      return true;
    }
    return false;
  }
}
