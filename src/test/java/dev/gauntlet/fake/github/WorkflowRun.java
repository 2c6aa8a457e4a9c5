package dev.gauntlet.fake.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** A run of Actions with one job. */
public final class WorkflowRun {
  /** {@code size} is what GitHub says of it. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  record Artifact(long id, String name, byte[] content, long size) {}

  final long id = Ids.next();
  final long jobId = Ids.next();
  final long suiteId = Ids.next();
  final Instant started = Instant.now();
  final String commit;
  final String name;
  final String event;
  final List<Artifact> artifacts = new CopyOnWriteArrayList<>();
  volatile @Nullable String conclusion;
  volatile @Nullable String summary;
  private final FakeRepository repository;

  WorkflowRun(FakeRepository repository, String commit, String name, String event) {
    this.repository = repository;
    this.commit = commit;
    this.name = name;
    this.event = event;
  }

  public WorkflowRun summarise(String markdown) {
    summary = markdown;
    return this;
  }

  /** Uploads a zip of {@code files}. */
  public WorkflowRun upload(String artifact, Map<String, String> files) {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (var file : new TreeMap<>(files).entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return upload(artifact, bytes.toByteArray(), bytes.size());
  }

  /** Uploads {@code content} as it is, to be listed with {@code size}. */
  public WorkflowRun upload(String artifact, byte[] content, long size) {
    artifacts.add(new Artifact(Ids.next(), artifact, content, size));
    return this;
  }

  /** Ends the job, its suite and the run, each with its webhook. */
  public List<Delivery> complete(String newConclusion) {
    conclusion = newConclusion;
    var payloads = new CiPayloads(repository);
    return List.of(
        announce("check_run", "completed", payloads.job(this)),
        announce("check_suite", "completed", payloads.suite(this)),
        announce("workflow_run", "completed", payloads.run(this)));
  }

  void announceStart() {
    announce("check_run", "created", new CiPayloads(repository).job(this));
  }

  String status() {
    return conclusion == null ? "in_progress" : "completed";
  }

  private Delivery announce(String kind, String action, Fields subject) {
    var site = repository.site();
    var payload = site.payloads().event(action, repository, "author").put(kind, subject);
    return site.webhooks()
        .announce(kind, kind.equals("workflow_run") ? payload.put("workflow", null) : payload);
  }
}
