package dev.gauntlet.model;

import java.time.Duration;

/** One attempt brought no answer. The message is a cause that is fit to publish. */
final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What is worth trying next. */
  enum Remedy {
    NONE,
    RETRY,
    /** After a timeout each attempt is slow and may be paid for. A wrong address stays wrong. */
    RETRY_ONCE,
    ASK_UNSTREAMED
  }

  private final Failure failure;
  private final Remedy remedy;
  private final Duration pause;

  Fault(Failure failure, String cause, Remedy remedy) {
    this(failure, cause, remedy, Duration.ZERO);
  }

  Fault(Failure failure, String cause, Remedy remedy, Duration pause) {
    super(cause);
    this.failure = failure;
    this.remedy = remedy;
    this.pause = pause;
  }

  Remedy remedy() {
    return remedy;
  }

  /** How long the server asked to be left alone. */
  Duration pause() {
    return pause;
  }

  <T> Answer<T> answer() {
    return new Answer.Failed<>(failure, String.valueOf(getMessage()), "", Tokens.NONE);
  }
}
