package dev.gauntlet.fake.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.extension.ResponseDefinitionTransformerV2;
import com.github.tomakehurst.wiremock.http.Fault;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import dev.gauntlet.fake.github.FakeGitHub.Request;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;

/** The way in for every request: records it, and fails it if a test has asked for that. */
final class Traffic implements ResponseDefinitionTransformerV2 {
  private record Trap(String method, Pattern path, AtomicInteger remaining) {
    Trap(String method, String pathRegex, int times) {
      this(method, Pattern.compile(pathRegex), new AtomicInteger(times));
    }

    boolean springs(Call call) {
      return method.equals(call.method())
          && path.matcher(call.path()).matches()
          && remaining.getAndDecrement() > 0;
    }
  }

  private record Failure(Predicate<Call> strikes, Supplier<Reply> reply) {}

  private final RestApi api;
  private final GitHttp git;
  private final List<CompletableFuture<Request>> log = new CopyOnWriteArrayList<>();
  private final List<Failure> failures = new CopyOnWriteArrayList<>();
  private final List<Predicate<Call>> losses = new CopyOnWriteArrayList<>();

  Traffic(RestApi api, GitHttp git) {
    this.api = api;
    this.git = git;
  }

  void fail(String method, String pathRegex, int status, int times) {
    failures.add(
        new Failure(
            new Trap(method, pathRegex, times)::springs,
            new Refusal(status, "Failed on request")::reply));
  }

  void limit(String method, String pathRegex, int status, Map<String, String> headers) {
    var reply = new Refusal(status, "You have exceeded a secondary rate limit.").reply();
    headers.forEach(reply::with);
    failures.add(new Failure(new Trap(method, pathRegex, 1)::springs, () -> reply));
  }

  void failWhen(BooleanSupplier refuses, BooleanSupplier loses) {
    failures.add(new Failure(_ -> refuses.getAsBoolean(), new Refusal(502, "Bad Gateway")::reply));
    losses.add(_ -> loses.getAsBoolean());
  }

  void loseAnswer(String method, String pathRegex) {
    losses.add(new Trap(method, pathRegex, 1)::springs);
  }

  /** Waits for those under way, so that whoever has seen a request's effect finds the request. */
  List<Request> requests() {
    return log.stream().map(CompletableFuture::join).toList();
  }

  String describe() {
    return requests().stream()
        .map(it -> "  %s %s -> %d".formatted(it.method(), it.path(), it.status()))
        .collect(Collectors.joining("\n"));
  }

  @Override
  public ResponseDefinition transform(ServeEvent event) {
    var call = new Call(event.getRequest());
    var path = call.path();
    var entry = new CompletableFuture<Request>();
    log.add(entry);
    var response = answer(call).build();
    entry.complete(
        new Request(call.method(), path, new String(call.body(), UTF_8), response.getStatus()));
    return losses.stream().anyMatch(loss -> loss.test(call))
        ? new ResponseDefinitionBuilder().withFault(Fault.CONNECTION_RESET_BY_PEER).build()
        : response;
  }

  private Reply answer(Call call) {
    try {
      for (var failure : failures) {
        if (failure.strikes().test(call)) {
          return failure.reply().get();
        }
      }
      return call.isApi()
              || Registrar.FORM.matcher(call.path()).matches()
              || call.path().startsWith(People.FLOW)
              || call.path().equals(Call.GRAPHQL)
              || call.path().startsWith(CiApi.STORAGE)
          ? api.answer(call)
          : git.answer(call);
    } catch (Refusal refusal) {
      return refusal.reply();
    } catch (RuntimeException e) {
      LoggerFactory.getLogger(Traffic.class).error("Cannot answer {}", call.path(), e);
      return new Refusal(500, e.toString()).reply();
    }
  }

  @Override
  public String getName() {
    return "github";
  }
}
