package dev.gauntlet.web.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.javalin.http.TooManyRequestsResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class GuessesTest {
  @Test
  void noGuessIsAnsweredWhileAWrongOneRests() throws InterruptedException {
    var guesses = new Guesses(Duration.ofDays(1), Duration.ZERO);
    assertThat(guesses.admit(true)).isTrue();
    var wrong = Thread.startVirtualThread(new FutureTask<>(() -> guesses.admit(false)));
    while (wrong.getState() != Thread.State.TIMED_WAITING) {
      Thread.sleep(5);
    }

    for (var right : List.of(true, false)) {
      assertThatThrownBy(() -> guesses.admit(right)).isInstanceOf(TooManyRequestsResponse.class);
    }

    wrong.interrupt();
    wrong.join();
    assertThat(guesses.admit(true)).isTrue();
  }
}
