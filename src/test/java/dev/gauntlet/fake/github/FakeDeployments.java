package dev.gauntlet.fake.github;

import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;

/** The deployments of one repository, with their two endpoints. */
public final class FakeDeployments {
  private final FakeRepository repository;
  private final List<Deployment> deployments = new CopyOnWriteArrayList<>();

  FakeDeployments(FakeRepository repository) {
    this.repository = repository;
  }

  public Deployment create(String commit, String environment) {
    var deployment = new Deployment(commit, environment);
    deployments.addFirst(deployment);
    return deployment;
  }

  static Reply list(Call call, FakeRepository repository, Matcher path) {
    var matching =
        repository.deployments().deployments.stream()
            .filter(it -> call.query("sha").map(it.commit::equals).orElse(true));
    return RestApi.page(call, matching.map(Deployment::payload).toList(), shown -> shown);
  }

  static Reply statuses(Call call, FakeRepository repository, Matcher path) {
    var deployment =
        repository.deployments().deployments.stream()
            .filter(it -> it.id == RestApi.number(path))
            .findFirst()
            .orElseThrow(Refusal::notFound);
    return RestApi.page(call, List.copyOf(deployment.statuses), shown -> shown);
  }

  public final class Deployment {
    final long id = Ids.next();
    private final String commit;
    private final String environment;
    private final List<Fields> statuses = new CopyOnWriteArrayList<>();

    private Deployment(String commit, String environment) {
      this.commit = commit;
      this.environment = environment;
    }

    /** {@code state} is success, pending, inactive and so on. */
    public Deployment status(String state, URI address) {
      statuses.addFirst(
          common(Ids.next())
              .put("state", state)
              .put("environment_url", address.toString())
              .put("target_url", url())
              .put("deployment_url", url()));
      return this;
    }

    private Fields payload() {
      return common(id)
          .putEach("sha ref", commit)
          .put("task", "deploy")
          .put("payload", Map.of())
          .put("production_environment", environment.equals("production"))
          .putUrls(url(), "statuses");
    }

    private Fields common(long ownId) {
      var payloads = repository.site().payloads();
      return new Fields()
          .putId(ownId)
          .put("url", url())
          .put("environment", environment)
          .put("description", "")
          .put("creator", payloads.user("author"))
          .put("repository_url", payloads.api(repository, ""))
          .putEach("created_at updated_at", Instant.EPOCH);
    }

    private String url() {
      return repository.site().payloads().api(repository, "/deployments/" + id);
    }
  }
}
