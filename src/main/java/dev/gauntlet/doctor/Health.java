package dev.gauntlet.doctor;

import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import java.util.Locale;

/** How one thing stands. The {@code detail} of a failure has its cause and its remedy. */
public record Health(State state, String subject, String detail) {
  public enum State {
    OK,
    /** Neither set up nor needed. */
    SKIP,
    FAIL
  }

  static Health ok(String subject, String detail) {
    return new Health(State.OK, subject, detail);
  }

  static Health skip(String subject, String detail) {
    return new Health(State.SKIP, subject, detail);
  }

  static Health fail(String subject, String detail) {
    return new Health(State.FAIL, subject, detail);
  }

  /** Much of a detail comes from other programs and servers. */
  public String line() {
    return Secrets.mask(
            "%-4s  %-11s  %s"
                .formatted(
                    state == State.FAIL ? state.name() : state.name().toLowerCase(Locale.ROOT),
                    subject,
                    Wording.sentence(detail)))
        .replaceAll("\\p{Cc}+", " ");
  }
}
