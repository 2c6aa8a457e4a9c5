package dev.gauntlet.fake.github;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Every repository, and the App's installation on each account that has one. */
final class Repositories {
  private final List<FakeRepository> all = new CopyOnWriteArrayList<>();
  private final Map<String, Long> installations = new ConcurrentHashMap<>();

  void add(FakeRepository repository) {
    installations.computeIfAbsent(repository.owner(), _ -> Ids.next());
    all.add(repository);
  }

  List<FakeRepository> all() {
    return all;
  }

  Optional<FakeRepository> named(String fullName) {
    return all.stream().filter(it -> it.fullName().equalsIgnoreCase(fullName)).findFirst();
  }

  String appOwner() {
    return all.isEmpty() ? "acme" : all.getFirst().owner();
  }

  long installationOf(FakeRepository repository) {
    return installations.get(repository.owner());
  }

  /** The installation's repositories: at least one, or it is not found. */
  List<FakeRepository> installedAs(long installation) {
    var installed = all.stream().filter(it -> installationOf(it) == installation).toList();
    if (installed.isEmpty()) {
      throw Refusal.notFound();
    }
    return installed;
  }
}
