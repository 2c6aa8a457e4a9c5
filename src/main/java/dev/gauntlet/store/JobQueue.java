package dev.gauntlet.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.kagkarlsson.scheduler.ScheduledExecutionsFilter;
import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.serializer.Serializer;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;

/** Jobs that outlive the process. One whose worker died is taken up again within about 15 s. */
public final class JobQueue<J> implements AutoCloseable {

  private static final int WORKERS = 64;

  /** What is to become of a job after one try. */
  public sealed interface Next {
    record Done() implements Next {}

    /** Not its turn yet; this is no failure. */
    record Wait(Duration delay) implements Next {}

    record Retry(Duration delay) implements Next {}
  }

  public interface Worker<J> {
    Next work(J job, int earlierFailures);
  }

  private final Task<J> task;
  private final Scheduler scheduler;

  public JobQueue(Database database, String name, Class<J> type, Worker<J> worker) {
    task =
        Tasks.custom(name, type)
            .execute((job, context) -> {
              var next = new AtomicReference<Next>(new Next.Wait(Duration.ZERO));
              try {
                new Lease(() ->
                    context.getCurrentlyExecuting().getHeartbeatState().getFractionDead() < 0.75)
                    .run(() ->
                        next.set(
                            worker.work(
                                job.getData(), context.getExecution().consecutiveFailures)));
              } catch (CancellationException _) {
                // It is tried again.
              }
              return completion(next.get());
            });
    scheduler =
        Scheduler.create(database.source(), List.<Task<?>>of(task))
            .schedulerName(new SchedulerName.Fixed(UUID.randomUUID().toString()))
            .jdbcCustomization(database.dialect().scheduling())
            .serializer(new AsJson())
            .threads(WORKERS)
            .executorService(Executors.newFixedThreadPool(WORKERS, Thread.ofVirtual().factory()))
            .enableImmediateExecution()
            .pollingInterval(Duration.ofMillis(500))
            .heartbeatInterval(Duration.ofSeconds(2))
            .missedHeartbeatsLimit(5)
            .shutdownMaxWait(Duration.ofSeconds(3))
            .build();
  }

  public void start() {
    scheduler.start();
  }

  /** Returns once the job is on disk. A second job under a waiting key is dropped. */
  public void add(String key, J job) {
    scheduler.scheduleIfNotExists(task.instance(key, job), Instant.now());
  }

  public boolean isIdle() {
    var waiting = new AtomicBoolean();
    scheduler.fetchScheduledExecutions(ScheduledExecutionsFilter.all(), _ -> waiting.set(true));
    return !waiting.get();
  }

  /** Gives running jobs a few seconds, then interrupts them; they resume at the next start. */
  @Override
  public void close() {
    scheduler.stop();
  }

  private static <J> CompletionHandler<J> completion(Next next) {
    return (completed, operations) -> {
      var execution = completed.getExecution();
      switch (next) {
        case Next.Done() -> operations.remove();
        case Next.Wait(var delay) -> operations.reschedule(completed, Instant.now().plus(delay));
        case Next.Retry(var delay) ->
            operations.reschedule(
                ExecutionComplete.failure(
                    execution, completed.getTimeDone(), completed.getTimeDone(), null),
                Instant.now().plus(delay));
      }
    };
  }

  private static final class AsJson implements Serializer {

    @Override
    public byte[] serialize(Object job) {
      return Columns.json(job).getBytes(UTF_8);
    }

    @Override
    public <T> T deserialize(Class<T> type, byte[] json) {
      return Columns.parse(new String(json, UTF_8), type);
    }
  }
}
