package dev.gauntlet.web.pages;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gauntlet.github.GitHubException;
import dev.gauntlet.github.Person;
import dev.gauntlet.github.SignIn;
import dev.gauntlet.settings.PageSettings;
import dev.gauntlet.store.Sessions;
import io.javalin.http.Context;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Knows who sent a request. What GitHub says of their access is believed for five minutes. */
public final class Door {
  /** That of a person's token. */
  private static final Duration SESSION = Duration.ofHours(8);

  private static final Duration BELIEVED = Duration.ofMinutes(5);

  private final AdminToken adminToken;
  private final Optional<SignIn> gitHub;
  private final Sessions sessions;
  private final Cookie cookie;
  private final Cache<String, Known> known;

  private record Known(Map<Long, Person.Membership> memberships, Map<Long, Boolean> others) {}

  public Door(
      AdminToken adminToken,
      Optional<SignIn> gitHub,
      Sessions sessions,
      PageSettings settings,
      InstantSource clock) {
    this.adminToken = adminToken;
    this.gitHub = gitHub;
    this.sessions = sessions;
    cookie = new Cookie("gauntlet-session", SESSION, settings);
    known =
        Caffeine.newBuilder()
            .maximumSize(1_000)
            .expireAfterWrite(BELIEVED)
            .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
            .build();
  }

  AdminToken adminToken() {
    return adminToken;
  }

  Optional<SignIn> gitHub() {
    return gitHub;
  }

  /** Throws {@link GitHubException} where their access cannot be checked. */
  Optional<Viewer> viewer(Context context) {
    if (adminToken.isBearerOf(context)) {
      return Optional.of(new Viewer.Admin(Optional.empty()));
    }
    return cookie
        .read(context)
        .flatMap(secret ->
            sessions.find(secret.derive("id")).flatMap(session -> viewer(secret, session)));
  }

  /** It needs no word from GitHub, so that signing out always works. */
  Optional<String> formToken(Context context) {
    return cookie.read(context).map(secret -> secret.derive("form"));
  }

  private Optional<Viewer> viewer(Secret secret, Sessions.Session session) {
    var credential = secret.unseal(session.sealedCredential());
    var formToken = Optional.of(secret.derive("form"));
    var login = session.login();
    if (login == null) {
      // A new admin token ends the sessions of the old.
      return adminToken.is(credential)
          ? Optional.of(new Viewer.Admin(formToken))
          : Optional.empty();
    }
    try {
      return gitHub.map(signIn -> {
        var person = signIn.person(credential);
        var access =
            known.get(
                secret.derive("id"),
                _ -> new Known(person.memberships(), new ConcurrentHashMap<>()));
        return new Viewer.Member(
            login,
            formToken,
            access.memberships,
            run ->
                access.others.computeIfAbsent(
                    run.repositoryId(), id -> person.reads(id, run.fullName())));
      });
    } catch (GitHubException e) {
      if (e.status() != 401) {
        throw e;
      }
      sessions.close(secret.derive("id"));
      return Optional.empty();
    }
  }

  /** Starts a session under a new cookie. The admin has no {@code login}. */
  void letIn(Context context, @Nullable String login, String credential) {
    end(context);
    var secret = Secret.random();
    sessions.open(
        secret.derive("id"), new Sessions.Session(login, secret.seal(credential)), SESSION);
    cookie.write(context, secret);
  }

  void letOut(Context context) {
    end(context);
    cookie.clear(context);
  }

  private void end(Context context) {
    cookie.read(context).ifPresent(secret -> sessions.close(secret.derive("id")));
  }
}
