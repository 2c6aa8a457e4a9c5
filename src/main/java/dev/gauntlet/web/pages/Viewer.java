package dev.gauntlet.web.pages;

import dev.gauntlet.github.Person;
import dev.gauntlet.store.Reach;
import dev.gauntlet.store.Run;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Someone who is signed in. */
sealed interface Viewer {
  String name();

  /** What their forms carry. Empty for a bearer token, which no browser sends by itself. */
  Optional<String> formToken();

  /** The repositories that lists and the overview cover. */
  Reach reach();

  /** Empty if they may not know of the run. */
  Optional<Sight> sightOf(Run run);

  /**
   * How much of a repository they see.
   *
   * @param writes whether they may mark findings
   * @param discreet whether security details are kept from them
   * @param stranger whether they can read the repository only because everyone can
   */
  record Sight(boolean writes, boolean discreet, boolean stranger) {
    /** What was not published on a public repository is not for the public. */
    boolean covers(Run run) {
      return !stranger || run.published();
    }
  }

  record Admin(Optional<String> formToken) implements Viewer {
    @Override
    public String name() {
      return "the admin";
    }

    @Override
    public Reach reach() {
      return new Reach.All();
    }

    @Override
    public Optional<Sight> sightOf(Run run) {
      return Optional.of(new Sight(true, false, false));
    }
  }

  /** {@code readsAnyway} asks GitHub about a repository of which they are no member. */
  record Member(
      String name,
      Optional<String> formToken,
      Map<Long, Person.Membership> memberships,
      Predicate<Run> readsAnyway)
      implements Viewer {
    @Override
    public Reach reach() {
      return new Reach.Only(memberships.keySet());
    }

    @Override
    public Optional<Sight> sightOf(Run run) {
      return Optional.ofNullable(memberships.get(run.repositoryId()))
          .map(member -> new Sight(member.writes(), member.isPublic() && !member.writes(), false))
          .or(() ->
              Optional.of(new Sight(false, true, true))
                  .filter(sight -> sight.covers(run) && readsAnyway.test(run)));
    }
  }
}
