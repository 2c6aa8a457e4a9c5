package dev.gauntlet.review.ask;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.model.Answer;
import dev.gauntlet.model.Failure;
import dev.gauntlet.model.Model;
import dev.gauntlet.model.Tokens;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.result.Usage;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.Limits;
import dev.gauntlet.settings.Route;
import dev.gauntlet.settings.Seat;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Makes the model calls of one review, within its limits on tokens and time. */
public final class Caller {
  public static final String NO_MODEL =
      "no model is set; set GAUNTLET_MODEL (anthropic:NAME or openai:NAME) and GAUNTLET_MODEL_KEY";

  private static final String SPENT =
      "the review's token budget is spent; split the change, or raise limits.inputTokens and"
          + " limits.outputTokens";

  private final Limits limits;
  private final Budget budget;
  private final AtomicLong started = new AtomicLong(System.nanoTime());

  private final Allowance allowance;
  private volatile boolean metOutage;

  public Caller(Limits limits, Allowance allowance) {
    this(limits, allowance, new Budget(limits));
  }

  private Caller(Limits limits, Allowance allowance, Budget budget) {
    this.allowance = allowance;
    this.limits = limits;
    this.budget = budget;
  }

  /** The same budget on a new clock, since a person may have kept the next pass waiting. */
  public Caller forNextPass() {
    return new Caller(limits, allowance, budget);
  }

  /** Asks the seat's route, and failing that its alternate: never any other. */
  public <T> Reply<T> ask(Seat seat, Question<T> question) {
    var reply = askWithAlternate(seat, question);
    if (reply instanceof Reply.Failed<T> failed && failed.wasOutage()) {
      metOutage = true;
    }
    return reply;
  }

  private <T> Reply<T> askWithAlternate(Seat seat, Question<T> question) {
    var reply = askWithRepair(seat.route(), question);
    if (!(reply instanceof Reply.Failed<T> first)
        || first.failure().isEmpty()
        || first.wasTooLarge()
        || seat.alternate().isEmpty()) {
      return reply;
    }
    return switch (askWithRepair(seat.alternate().get(), question)) {
      case Reply.Given<T> given -> given;
      case Reply.Failed<T> second ->
          new Reply.Failed<>(
              first.wasOutage() && !second.wasTooLarge() ? first.failure() : second.failure(),
              first.cause() + "; and as its alternate, " + second.cause());
    };
  }

  /** Does work whose time does not count against the review's. No call may be in flight. */
  public <T> T offTheClock(Supplier<T> work) {
    var began = System.nanoTime();
    try {
      return work.get();
    } finally {
      started.addAndGet(System.nanoTime() - began);
    }
  }

  public Usage usage(int rememberedFiles) {
    return budget.usage(elapsed(), rememberedFiles);
  }

  /** Whether a question went unanswered because its model was out of reach. */
  public boolean metOutage() {
    return metOutage;
  }

  /** The limit that rules out a call with this much input, if one does. */
  public Optional<String> obstacle(long inputTokens) {
    if (elapsed().compareTo(limits.time()) >= 0) {
      return Optional.of(outOfTime());
    }
    return budget.fits(inputTokens, 1) ? Optional.empty() : Optional.of(SPENT);
  }

  private <T> Reply<T> askWithRepair(Route route, Question<T> question) {
    try {
      var first = call(route, question);
      var flaws =
          switch (first) {
            case Answer.Given<T> given -> question.flaws().apply(given.value());
            case Answer.Failed<T> failed ->
                failed.failure() == Failure.MALFORMED ? List.of(failed.cause()) : List.<String>of();
          };
      return replyOf(flaws.isEmpty() ? first : repaired(route, question, first, flaws), route);
    } catch (LimitReached limit) {
      return new Reply.Failed<>(Optional.empty(), requireNonNull(limit.getMessage()));
    }
  }

  /** A flawed answer that could be read is worth more than a failed repair. */
  private <T> Answer<T> repaired(
      Route route, Question<T> question, Answer<T> first, List<String> flaws) {
    try {
      var second = call(route, question.toRepair(first.text(), flaws));
      return second instanceof Answer.Failed<T> && first instanceof Answer.Given<T>
          ? first
          : second;
    } catch (LimitReached _) {
      return first;
    }
  }

  private static <T> Reply<T> replyOf(Answer<T> answer, Route route) {
    return switch (answer) {
      case Answer.Given<T> given -> new Reply.Given<>(given.value(), given.text(), route);
      case Answer.Failed<T> failed ->
          new Reply.Failed<>(Optional.of(failed.failure()), Secrets.mask(failed.cause()));
    };
  }

  private <T> Answer<T> call(Route route, Question<T> question) throws LimitReached {
    var prompt = question.promptFor(route);
    try {
      var obstacle = obstacle(prompt.estimatedTokens());
      if (obstacle.isPresent()) {
        throw new LimitReached(obstacle.get());
      }
      var reservation =
          budget
              .reserve(prompt.estimatedTokens(), route.outputTokens())
              .orElseThrow(() -> new LimitReached(SPENT));
      var shared = grantFor(reservation);
      // A call that is cut short has been paid for all the same.
      var used = new Tokens(reservation.input(), 0, 0);
      try {
        var answer =
            inTime(() ->
                new Model(route).ask(prompt, question.format(), question.whenBegun().orElse(null)));
        used = answer.tokens();
        allowance.answered(route, answer);
        return answer;
      } finally {
        budget.settle(reservation, used, route.price());
        shared.settle().accept(used.billedInput() + used.output());
        allowance.used(route, used);
      }
    } catch (InterruptedException e) {
      throw Interrupts.cancelled();
    }
  }

  /** Without a grant no call is made, and others may be waiting for the reservation. */
  private Allowance.Grant.Given grantFor(Budget.Reservation reservation)
      throws InterruptedException, LimitReached {
    try {
      return switch (allowance.reserve(reservation.input() + reservation.output())) {
        case Allowance.Grant.Given given -> given;
        case Allowance.Grant.Refused(var cause) -> throw new LimitReached(cause);
      };
    } catch (InterruptedException | LimitReached | RuntimeException e) {
      budget.release(reservation);
      throw e;
    }
  }

  private <T> T inTime(Callable<T> call) throws InterruptedException, LimitReached {
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      var task =
          threads
              .invokeAll(
                  List.of(call), limits.time().minus(elapsed()).toMillis(), TimeUnit.MILLISECONDS)
              .getFirst();
      if (task.isCancelled()) {
        throw new LimitReached(outOfTime());
      }
      return Interrupts.await(task);
    }
  }

  private String outOfTime() {
    return "the review reached its limit of %s (limits.minutes)"
        .formatted(Wording.count(limits.time().toMinutes(), "minute"));
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started.get());
  }

  private static final class LimitReached extends Exception {
    LimitReached(String cause) {
      super(cause);
    }
  }
}
