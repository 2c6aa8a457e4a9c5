package dev.gauntlet.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.kagkarlsson.scheduler.ScheduledExecution;
import com.github.kagkarlsson.scheduler.ScheduledExecutionsFilter;
import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.serializer.Serializer;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.ExecutionContext;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.gauntlet.secrets.Secrets;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Jobs that outlive the process, each run by one node at a time. One whose node died is taken up
 * again within 15 s, and one that throws is run again.
 */
public final class JobQueue<J> implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(JobQueue.class);
  private static final Duration HEARTBEAT = Duration.ofSeconds(2);
  private static final int MISSED_HEARTBEATS = 5;

  /** What remains of the time to a takeover is for a write that is already on its way. */
  private static final double LEASE_FRACTION = 0.75;

  private static final Duration PAUSE_AFTER_FAULT = Duration.ofSeconds(2);

  private final String node = UUID.randomUUID().toString();
  private final Jdbi unleased;
  private final Class<J> type;
  private final int workers;
  private final Consumer<J> worker;
  private final Task<J> task;
  private final Scheduler scheduler;
  private volatile Runnable whenFreed = () -> {};

  public JobQueue(Database database, String name, Class<J> type, int workers, Consumer<J> worker) {
    this.unleased = Jdbi.create(database.source());
    this.type = type;
    this.workers = workers;
    this.worker = worker;
    task = Tasks.custom(name, type).execute((job, context) -> run(job.getData(), context));
    scheduler =
        Scheduler.create(database.forScheduling(), List.<Task<?>>of(task))
            .schedulerName(new SchedulerName.Fixed(node))
            .jdbcCustomization(database.dialect().scheduling())
            .serializer(new AsJson())
            .threads(workers)
            .executorService(Executors.newFixedThreadPool(workers, Thread.ofVirtual().factory()))
            .enableImmediateExecution()
            .pollingInterval(Duration.ofMillis(500))
            .heartbeatInterval(HEARTBEAT)
            .missedHeartbeatsLimit(MISSED_HEARTBEATS)
            .shutdownMaxWait(Duration.ofSeconds(3))
            .build();
  }

  /** The jobs of all nodes, and how many more this node could start now. */
  public record Load<J>(List<J> jobs, int room) {}

  /** {@code whenFreed} is told each time that a job ends. */
  public void start(Runnable whenFreed) {
    this.whenFreed = whenFreed;
    scheduler.start();
  }

  /** Returns once the job is on disk. A second job under a waiting key is dropped. */
  public void add(String key, J job) {
    scheduler.scheduleIfNotExists(task.instance(key, job), Instant.now());
  }

  public Load<J> load() {
    var all =
        scheduler.getScheduledExecutionsForTask(
            task.getName(), type, ScheduledExecutionsFilter.all());
    var mine =
        all.stream().filter(job -> !job.isPicked() || node.equals(job.getPickedBy())).count();
    return new Load<>(all.stream().map(ScheduledExecution::getData).toList(), workers - (int) mine);
  }

  /** Gives running jobs a few seconds, then interrupts them; they resume at the next start. */
  @Override
  public void close() {
    scheduler.stop();
  }

  private CompletionHandler<J> run(J job, ExecutionContext context) {
    var heartbeats = context.getCurrentlyExecuting().getHeartbeatState();
    var done =
        attempt(
            job, new Lease(() -> heartbeats.getFractionDead() < LEASE_FRACTION && isMine(context)));
    // The flag is cleared so that the outcome can still be written down.
    var pause = Thread.interrupted() ? Duration.ZERO : PAUSE_AFTER_FAULT;
    return (completed, operations) -> {
      if (!isMine(context)) {
        return;
      }
      if (done) {
        operations.remove();
        whenFreed.run();
      } else {
        operations.reschedule(completed, Instant.now().plus(pause));
      }
    };
  }

  private boolean attempt(J job, Lease lease) {
    try {
      lease.run(() -> worker.accept(job));
      return !Thread.currentThread().isInterrupted();
    } catch (RuntimeException e) {
      log.warn("{} is broken off, and will be resumed: {}", job, Secrets.mask(Database.causeOf(e)));
      return false;
    }
  }

  /** The scheduler's own check, by version, would take a later job of the same key for this one. */
  private boolean isMine(ExecutionContext context) {
    var mine = context.getExecution();
    return unleased.withHandle(handle ->
        handle
            .select(
                "select 1 from scheduled_tasks where task_name = ? and task_instance = ? and"
                    + " picked_by = ? and version = ?",
                mine.getTaskName(),
                mine.getId(),
                node,
                mine.version)
            .mapTo(Integer.class)
            .findOne()
            .isPresent());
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
