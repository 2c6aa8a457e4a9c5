package dev.gauntlet.app;

import dev.gauntlet.github.Catalogue;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.store.Address;
import dev.gauntlet.store.Request;
import dev.gauntlet.store.Trials;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** Where the admin sets up a trial, and queues it once the estimates are in. */
public record TrialDesk(
    Gate gate, Catalogue catalogue, Trials trials, Dispatcher dispatcher, InstantSource clock) {
  public static final int MOST_PULL_REQUESTS = 50;

  /** Those that the App is installed on and serves. */
  public List<Catalogue.Installed> repositories() {
    return catalogue.repositories(gate::serves);
  }

  /** Asks for the estimates, which cost nothing. Empty where there is no such pull request. */
  public Optional<String> propose(Catalogue.Installed repository, boolean merged, int most) {
    var titles = new LinkedHashMap<Address, String>();
    for (var pull :
        merged ? catalogue.merged(repository, most) : catalogue.open(repository, most)) {
      titles.put(
          new Address(
              repository.installationId(), repository.id(), repository.fullName(), pull.number()),
          Secrets.mask(pull.title()));
    }
    if (titles.isEmpty()) {
      return Optional.empty();
    }
    var key = trials.create(titles, clock.instant());
    submit(trials.entries(key), true);
    return Optional.of(key);
  }

  /** Queues only what has an estimate, and nothing twice. */
  public void queue(String key) {
    var entries = trials.entries(key).stream().filter(TrialDesk::canBeQueued).toList();
    submit(entries, false);
    entries.forEach(entry -> trials.markQueued(entry.runKey()));
  }

  public static boolean canBeQueued(Trials.Entry entry) {
    var estimate = entry.estimate();
    return !entry.queued() && estimate != null && estimate.hindrance() == null;
  }

  private void submit(List<Trials.Entry> entries, boolean estimate) {
    dispatcher.submit(
        entries.stream()
            .map(entry ->
                new Request<Cause>(
                    entry.requestKey(estimate),
                    entry.address(),
                    clock.instant(),
                    new Cause.Trial(entry.runKey(), estimate)))
            .toList());
  }
}
