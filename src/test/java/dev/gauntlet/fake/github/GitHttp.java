package dev.gauntlet.fake.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.regex.Pattern;

/** Git's smart HTTP protocol, for fetching only. */
final class GitHttp {
  private static final Pattern ROUTE =
      Pattern.compile("/([^/]+/[^/]+?)(?:\\.git)?/(info/refs|git-upload-pack)");
  private static final String SERVICE_LINE = "001e# service=git-upload-pack\n0000";

  private final Repositories repositories;
  private final Tokens tokens;

  GitHttp(Repositories repositories, Tokens tokens) {
    this.repositories = repositories;
    this.tokens = tokens;
  }

  Reply answer(Call call) {
    var route = ROUTE.matcher(call.path());
    if (!route.matches()) {
      throw Refusal.notFound();
    }
    var advertise = route.group(2).equals("info/refs");
    var fetches =
        advertise
            ? call.query("service").orElse("").equals("git-upload-pack")
            : call.method().equals("POST");
    if (!fetches) {
      throw Refusal.notFound();
    }
    try {
      return uploadPack(readable(call, route.group(1)), call, advertise);
    } catch (Refusal refusal) {
      var reply = new Reply(refusal.status(), "text/plain", refusal.getMessage().getBytes(UTF_8));
      return refusal.status() == 401
          ? reply.with("WWW-Authenticate", "Basic realm=\"GitHub\"")
          : reply;
    }
  }

  private FakeRepository readable(Call call, String fullName) {
    var caller = tokens.ofGit(call);
    var found = repositories.named(fullName);
    if (caller instanceof Caller.Anonymous && found.filter(FakeRepository::isPublic).isEmpty()) {
      throw new Refusal(401, "Requires authentication");
    }
    var repository = found.orElseThrow(Refusal::notFound);
    caller.require(repository, "contents", "read");
    return repository;
  }

  private static Reply uploadPack(FakeRepository repository, Call call, boolean advertise) {
    var protocol = call.header("Git-Protocol").orElse("");
    if (!advertise) {
      return new Reply(
          200,
          "application/x-git-upload-pack-result",
          repository.git().uploadPack(protocol, call.body()));
    }
    var body = new ByteArrayOutputStream();
    if (!protocol.contains("version=2")) {
      body.writeBytes(SERVICE_LINE.getBytes(UTF_8));
    }
    body.writeBytes(repository.git().advertise(protocol));
    return new Reply(200, "application/x-git-upload-pack-advertisement", body.toByteArray());
  }
}
