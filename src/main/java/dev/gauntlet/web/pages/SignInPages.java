package dev.gauntlet.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.settings.PageSettings;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The ways in and out. A cookie that the sign-in page sets ties each way in to one browser. */
final class SignInPages {
  /** Only the form of one of our own pages, so that nobody is sent elsewhere. */
  private static final Pattern OWN_PAGE =
      Pattern.compile("/([a-z]+(\\.csv|/[\\w-]+)?)?(\\?[\\w=&-]{0,200})?");

  private final Door door;
  private final Screen screen;
  private final Cookie visit;

  SignInPages(Door door, Screen screen, PageSettings settings) {
    this.door = door;
    this.screen = screen;
    visit = new Cookie("gauntlet-visit", Duration.ofHours(1), settings);
  }

  private record Form(
      boolean byGitHub,
      boolean byToken,
      String next,
      String nextInQuery,
      String formToken,
      String problem) {}

  /** Every stranger gets this same answer, whatever they asked for. */
  void turnAway(Context context) {
    var query = context.queryString();
    screen.redirect(
        context,
        "/sign-in?next="
            + URLEncoder.encode(own(context.path() + (query == null ? "" : "?" + query)), UTF_8));
  }

  void form(Context context) {
    form(context, own(context.queryParam("next")), "");
  }

  void byToken(Context context) {
    Input.requireOwnForm(context, visit.read(context).map(secret -> secret.derive("form")));
    var token = Objects.requireNonNullElse(context.formParam("token"), "").strip();
    var next = own(context.formParam("next"));
    if (door.adminToken().accepts(token)) {
      admit(context, null, token, next);
    } else {
      form(
          context.status(HttpStatus.FORBIDDEN),
          next,
          "That is not this server's GAUNTLET_ADMIN_TOKEN.");
    }
  }

  void toGitHub(Context context) {
    var signIn = door.gitHub().orElseThrow(Refusal::notFound);
    var secret = visitOf(context);
    context.redirect(
        signIn.address(
            secret.derive("state") + own(context.queryParam("next")),
            Secret.hash(secret.derive("verifier"))),
        HttpStatus.SEE_OTHER);
  }

  void fromGitHub(Context context) {
    var signIn = door.gitHub().orElseThrow(Refusal::notFound);
    var state = Objects.requireNonNullElse(context.queryParam("state"), "").split("(?=/)", 2);
    var secret =
        visit
            .read(context)
            .filter(it -> state.length == 2 && Secret.same(it.derive("state"), state[0]));
    var code = context.queryParam("code");
    if (secret.isEmpty()) {
      form(
          context.status(HttpStatus.FORBIDDEN),
          "/",
          "That sign-in was not begun in this browser, or took too long. Try again.");
    } else if (code == null) {
      form(context.status(HttpStatus.FORBIDDEN), own(state[1]), "GitHub did not sign you in.");
    } else {
      var token = signIn.exchange(code, secret.get().derive("verifier"));
      admit(context, signIn.person(token).login(), token, own(state[1]));
    }
  }

  void out(Context context) {
    Input.requireOwnForm(context, door.formToken(context));
    door.letOut(context);
    screen.redirect(context, "/sign-in");
  }

  private void admit(Context context, @Nullable String login, String credential, String next) {
    door.letIn(context, login, credential);
    visit.clear(context);
    screen.redirect(context, next);
  }

  private void form(Context context, String next, String problem) {
    screen.show(
        context,
        Optional.empty(),
        new Page(
            "sign-in",
            "Sign in",
            new Form(
                door.gitHub().isPresent(),
                door.adminToken().isSet(),
                next,
                URLEncoder.encode(next, UTF_8),
                visitOf(context).derive("form"),
                problem)));
  }

  private Secret visitOf(Context context) {
    var secret = visit.read(context).orElseGet(Secret::random);
    visit.write(context, secret);
    return secret;
  }

  private static String own(@Nullable String path) {
    return path != null && OWN_PAGE.matcher(path).matches() ? path : "/";
  }
}
