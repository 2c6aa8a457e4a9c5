package dev.gauntlet.app;

import dev.gauntlet.github.GitHubApp;
import dev.gauntlet.github.HostedRepository;
import dev.gauntlet.settings.Access;
import dev.gauntlet.store.Address;
import dev.gauntlet.store.Request;
import java.util.List;

/** Whether the App works on a repository at all. */
public record Gate(GitHubApp app, Access access) {
  boolean serves(String account) {
    return access.serves(account, app::owner);
  }

  HostedRepository repository(Address address) {
    return app.repository(address.installationId(), address.repositoryId(), address.fullName());
  }

  /** News of a suspension may be late, or concern another repository, so GitHub is asked. */
  boolean lostAccess(List<Request<Cause>> requests) {
    return requests.stream()
        .anyMatch(request ->
            request.cause() instanceof Cause.AccessChanged(var deleted)
                && (deleted
                    || !app.reaches(
                        request.address().installationId(), request.address().repositoryId())));
  }
}
