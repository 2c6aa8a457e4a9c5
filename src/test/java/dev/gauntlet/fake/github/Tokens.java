package dev.gauntlet.fake.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.jsonwebtoken.JwtException;
import io.jsonwebtoken.Jwts;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Issues tokens, and tells from a request's credentials who sent it. */
final class Tokens {
  private static final Duration LONGEST_JWT = Duration.ofMinutes(10);
  private static final Duration TOKEN_LIFE = Duration.ofHours(1);

  private final App app;
  private final String personal = "ghp_" + UUID.randomUUID().toString().replace('-', 'x');
  private final Map<String, Caller.Installation> issued = new ConcurrentHashMap<>();

  private final Map<String, String> logins = new ConcurrentHashMap<>();
  private volatile Set<String> withheld = Set.of();

  Tokens(App app) {
    this.app = app;
  }

  String personal() {
    return personal;
  }

  /** What installations have accepted of the App's permissions. */
  Permissions granted() {
    var levels = new HashMap<>(app.permissions().levels());
    levels.keySet().removeAll(withheld);
    return new Permissions(levels);
  }

  void withhold(Set<String> subjects) {
    withheld = subjects;
  }

  String issueTo(String login) {
    var token = "ghu_" + UUID.randomUUID().toString().replace('-', 'x');
    logins.put(token, login);
    return token;
  }

  void revoke(String login) {
    logins.values().removeIf(login::equals);
  }

  void expireAll() {
    issued.clear();
  }

  /** Refuses unless the call carries a current JWT of the App. */
  void requireApp(Call call) {
    var jwt =
        call.credentials("Bearer")
            .orElseThrow(() -> new Refusal(401, "A JSON web token could not be decoded"));
    try {
      var signed =
          Jwts.parser()
              .verifyWith(App.KEYS.getPublic())
              .requireIssuer(String.valueOf(App.ID))
              .build()
              .parseSignedClaims(jwt);
      var issuedAt = signed.getPayload().getIssuedAt();
      var expiry = signed.getPayload().getExpiration();
      var now = Instant.now();
      if (!signed.getHeader().getAlgorithm().equals("RS256")) {
        throw new Refusal(401, "The JSON web token must be signed with RS256");
      }
      if (issuedAt == null || issuedAt.toInstant().isAfter(now)) {
        throw new Refusal(401, "'Issued at' claim ('iat') must be a time in the past");
      }
      if (expiry == null || expiry.toInstant().isAfter(now.plus(LONGEST_JWT))) {
        throw new Refusal(401, "'Expiration time' claim ('exp') is too far in the future");
      }
    } catch (JwtException e) {
      throw new Refusal(401, "A JSON web token could not be decoded: " + e.getMessage());
    }
  }

  /** A token for an installation's repositories, narrowed as the request asks. */
  Caller.Installation issue(List<FakeRepository> installed, JsonNode request) {
    var asked = request.path("permissions");
    var permissions = asked.isEmpty() ? granted() : Permissions.of(asked);
    Refusal.unless(
        granted().include(permissions),
        "The permissions requested are not granted to this installation.");
    var named = new HashSet<FakeRepository>();
    request
        .path("repository_ids")
        .forEach(id -> named.add(find(installed, it -> it.id() == id.longValue())));
    request
        .path("repositories")
        .forEach(name -> named.add(find(installed, it -> it.name().equals(name.asText()))));
    for (var repository : named) {
      if (repository.barrier().isPresent()) {
        throw repository.barrier().get();
      }
    }
    var account = installed.getFirst().owner();
    Predicate<FakeRepository> scope =
        named.isEmpty() ? it -> it.owner().equals(account) : named::contains;
    var jwt =
        Jwts.builder()
            .id(UUID.randomUUID().toString())
            .subject(account)
            .signWith(App.KEYS.getPrivate())
            .compact();
    var token =
        new Caller.Installation(
            "ghs_" + App.ID + "_" + jwt, Instant.now().plus(TOKEN_LIFE), permissions, scope);
    issued.put(token.token(), token);
    return token;
  }

  private static FakeRepository find(
      List<FakeRepository> installed, Predicate<FakeRepository> wanted) {
    return installed.stream()
        .filter(wanted)
        .findFirst()
        .orElseThrow(() ->
            new Refusal(
                422, "A repository does not exist or is not accessible to the installation."));
  }

  Caller ofApi(Call call) {
    return identify(call, call.credentials("Bearer").or(() -> call.credentials("token")));
  }

  /** Git sends the token as a password, which for an installation goes with one user name. */
  Caller ofGit(Call call) {
    var login =
        call.credentials("Basic").map(it -> new String(Base64.getMimeDecoder().decode(it), UTF_8));
    return identify(
        call,
        login
            .filter(it -> it.startsWith("x-access-token:") || it.endsWith(":" + personal))
            .map(it -> it.substring(it.indexOf(':') + 1)));
  }

  private Caller identify(Call call, Optional<String> token) {
    if (call.header("Authorization").isEmpty()) {
      return new Caller.Anonymous();
    }
    if (token.filter(personal::equals).isPresent()) {
      return new Caller.Person();
    }
    var login = token.map(logins::get);
    if (login.isPresent()) {
      return new Caller.SignedIn(login.get());
    }
    return token
        .map(issued::get)
        .filter(it -> it.expiry().isAfter(Instant.now()))
        .orElseThrow(() -> new Refusal(401, "Bad credentials"));
  }
}
