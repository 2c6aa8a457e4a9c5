package dev.gauntlet.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.process.Interrupts;
import dev.gauntlet.review.ask.Allowance.Grant;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.Limits;
import dev.gauntlet.settings.OperatorSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class SpendingTest {

  private Instant now = Instant.parse("2030-05-06T12:00:00Z");
  private Database database;
  private Limits limits;
  private Spending spending;

  @BeforeEach
  void open(@TempDir Path data) throws IOException {
    var file =
        Files.writeString(
            data.resolve("operator.yml"), "limits: {dailyTokens: 1000, dailyOutsiderTokens: 300}");
    limits =
        OperatorSettings.from(new Environment(Map.of("GAUNTLET_CONFIG", file.toString()))).limits();
    database = new Database(data);
    spending = new Spending(database, limits, () -> now);
  }

  @AfterEach
  void close() {
    database.close();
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
