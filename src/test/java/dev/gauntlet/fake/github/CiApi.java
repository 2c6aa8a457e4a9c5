package dev.gauntlet.fake.github;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;

/** The endpoints of CI, and the storage to which a download is sent on. */
final class CiApi {
  static final String STORAGE = "/artifact-storage/";

  private final Map<String, byte[]> signed = new ConcurrentHashMap<>();

  Reply status(Call call, FakeRepository repository, Matcher path) {
    var commit = repository.git().resolve(path.group("ref")).orElseThrow(Refusal::notFound);
    return RestApi.page(
        call,
        repository.ci().statusesOn(commit),
        shown -> new CiPayloads(repository).combinedStatus(commit, shown));
  }

  Reply runs(Call call, FakeRepository repository, Matcher path) {
    return listing(
        call,
        "workflow_runs",
        repository.ci().runs().stream()
            .filter(run -> call.query("head_sha").map(run.commit::equals).orElse(true))
            .map(new CiPayloads(repository)::run)
            .toList());
  }

  Reply artifacts(Call call, FakeRepository repository, Matcher path) {
    var run =
        repository.ci().runs().stream()
            .filter(it -> it.id == RestApi.number(path))
            .findFirst()
            .orElseThrow(Refusal::notFound);
    return listing(
        call,
        "artifacts",
        run.artifacts.stream().map(it -> new CiPayloads(repository).artifact(run, it)).toList());
  }

  /** Even a public repository's artifacts take a token. */
  Reply download(Call call, FakeRepository repository, Matcher path) {
    if (call.header("Authorization").isEmpty()) {
      throw new Refusal(401, "Requires authentication");
    }
    var artifact =
        repository.ci().runs().stream()
            .flatMap(run -> run.artifacts.stream())
            .filter(it -> it.id() == RestApi.number(path))
            .findFirst()
            .orElseThrow(Refusal::notFound);
    var place = STORAGE + UUID.randomUUID();
    signed.put(place, artifact.content());
    return new Reply(302, "text/html", new byte[0])
        .with("Location", repository.site().url() + place);
  }

  /** The address is the credential, and the storage refuses any other. */
  Reply stored(Call call) {
    if (call.header("Authorization").isPresent() || !signed.containsKey(call.path())) {
      throw new Refusal(403, "Server failed to authenticate the request.");
    }
    return new Reply(200, "application/zip", signed.get(call.path()));
  }

  static Reply listing(Call call, String field, List<Fields> all) {
    return RestApi.page(
        call, all, shown -> new Fields().put("total_count", all.size()).put(field, shown));
  }
}
