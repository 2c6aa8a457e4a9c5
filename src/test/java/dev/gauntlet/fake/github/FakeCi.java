package dev.gauntlet.fake.github;

import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The CI of one repository: Actions, and another service that reports by commit status. */
public final class FakeCi {
  record Status(
      long id, String commit, String context, String state, Instant time, @Nullable URI target) {}

  private final FakeRepository repository;
  private final List<WorkflowRun> runs = new CopyOnWriteArrayList<>();
  private final List<Status> statuses = new CopyOnWriteArrayList<>();

  FakeCi(FakeRepository repository) {
    this.repository = repository;
  }

  /** Starts a workflow with one job of the same name, as a push does. */
  public WorkflowRun start(String commit, String name) {
    return start(commit, name, "push");
  }

  public WorkflowRun start(String commit, String name, String event) {
    var run = new WorkflowRun(repository, commit, name, event);
    runs.add(run);
    run.announceStart();
    return run;
  }

  /** {@code state} is pending, success, failure or error. */
  public Delivery status(String commit, String context, String state) {
    return status(commit, context, state, null);
  }

  public Delivery status(String commit, String context, String state, @Nullable URI target) {
    var status = new Status(Ids.next(), commit, context, state, Instant.now(), target);
    statuses.removeIf(old -> old.commit.equals(commit) && old.context.equals(context));
    statuses.add(status);
    return repository
        .site()
        .webhooks()
        .announce("status", new CiPayloads(repository).statusEvent(status));
  }

  /** The newest first. */
  List<WorkflowRun> runs() {
    return List.copyOf(runs).reversed();
  }

  List<Status> statusesOn(String commit) {
    return statuses.stream().filter(status -> status.commit.equals(commit)).toList();
  }
}
