package dev.gauntlet.app;

import dev.gauntlet.github.GitHubApp;
import dev.gauntlet.store.Address;
import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.Repositories;
import dev.gauntlet.store.Request;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Deletes what is stored of a repository that an installation no longer has. */
public record Removals(GitHubApp app, Inbox<Cause> inbox, Repositories repositories, Disk disk) {
  private static final Logger log = LoggerFactory.getLogger(Removals.class);
  private static final Duration WAIT_FOR_JOBS = Duration.ofMillis(500);

  /** The event may be late, or name no repository, so GitHub is asked. */
  void attend(Address repository, List<Request<Cause>> waiting) {
    if (!app.hasLost(repository.installationId(), repository.repositoryId())) {
      inbox.finish(Request.keys(waiting));
    } else if (inbox.hasWorkIn(repository)) {
      inbox.hold(waiting, 0, Instant.now().plus(WAIT_FOR_JOBS));
    } else {
      repositories.forget(
          repository,
          waiting.stream()
              .anyMatch(request ->
                  request.cause() instanceof Cause.AccessChanged(var deleted) && deleted));
      disk.deleteRemoved();
      log.info("{} is no longer installed, and its data is deleted", repository.fullName());
    }
  }
}
