package dev.gauntlet.fake.github;

import java.time.Instant;
import java.util.function.Predicate;

/** Who sent a request. */
sealed interface Caller {
  record Anonymous() implements Caller {}

  record Person() implements Caller {}

  /** Someone who has signed in to the App. */
  record SignedIn(String login) implements Caller {}

  record Installation(
      String token, Instant expiry, Permissions permissions, Predicate<FakeRepository> scope)
      implements Caller {}

  /** Refuses unless the caller has that access. A private repository out of reach is not found. */
  default void require(FakeRepository repository, String subject, String level) {
    var reads = level.equals("read");
    if (reads && (repository.isPublic() || this instanceof Person)) {
      return;
    }
    switch (this) {
      case Anonymous _ ->
          throw reads ? Refusal.notFound() : new Refusal(401, "Requires authentication");
      case SignedIn(var login) -> {
        if (!reads || !repository.hasCollaborator(login)) {
          throw Refusal.notFound();
        }
      }
      case Person _ -> throw new Refusal(403, "You must authenticate via a GitHub App.");
      case Installation(_, _, var permissions, var scope) -> {
        var inScope = scope.test(repository) && repository.barrier().isEmpty();
        if (!inScope && !repository.isPublic()) {
          throw Refusal.notFound();
        }
        if (!inScope || !permissions.allow(subject, level)) {
          throw new Refusal(403, "Resource not accessible by integration");
        }
      }
    }
  }
}
