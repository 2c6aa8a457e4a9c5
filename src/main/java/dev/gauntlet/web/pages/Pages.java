package dev.gauntlet.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.github.GitHubException;
import dev.gauntlet.settings.PageSettings;
import dev.gauntlet.settings.Resources;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** The routes of the pages, and what stands before each of them. */
public final class Pages {
  /** Where GitHub sends people back to. */
  public static final String CALLBACK = "/sign-in/callback";

  private final Door door;
  private final Screen screen;
  private final SignInPages signIn;
  private final RunPages runs;
  private final OverviewPages overview;
  private final TrialPages trials;

  public Pages(
      PageSettings settings, Door door, RunPages runs, OverviewPages overview, TrialPages trials) {
    this.door = door;
    this.runs = runs;
    this.overview = overview;
    this.trials = trials;
    screen = new Screen(settings.root());
    signIn = new SignInPages(door, screen, settings);
  }

  static void addAssets(RoutesConfig routes) {
    routes.get("/style.css", asset("style.css", "text/css; charset=utf-8"));
    routes.get("/icon.svg", asset("icon.svg", "image/svg+xml"));
  }

  public void addTo(RoutesConfig routes) {
    addAssets(routes);
    routes.get("/sign-in", open(signIn::form));
    routes.post("/sign-in", open(signIn::byToken));
    routes.get("/sign-in/github", open(signIn::toGitHub));
    routes.get(CALLBACK, open(signIn::fromGitHub));
    routes.post("/sign-out", open(signIn::out));
    routes.get("/", page(runs::list));
    routes.get("/runs/{key}", page(runs::result));
    routes.post("/runs/{key}/marks", action(runs::mark));
    routes.get("/overview", page(overview::page));
    routes.get("/overview.csv", signedIn(overview::csv));
    routes.get("/trials", page(forAdmin(_ -> trials.list())));
    routes.post("/trials", action(forAdmin(trials::propose)));
    routes.get("/trials/{key}", page(forAdmin(trials::trial)));
    routes.post("/trials/{key}/queue", action(forAdmin(trials::queue)));
  }

  private Handler page(BiFunction<Context, Viewer, Page> page) {
    return signedIn((context, viewer) ->
        screen.show(context, Optional.of(viewer), page.apply(context, viewer)));
  }

  /** {@code action} returns the path to go on to. */
  private Handler action(BiFunction<Context, Viewer, String> action) {
    return signedIn((context, viewer) -> {
      if (viewer.formToken().isPresent()) {
        Input.requireOwnForm(context, viewer.formToken());
      }
      screen.redirect(context, action.apply(context, viewer));
    });
  }

  private static <T> BiFunction<Context, Viewer, T> forAdmin(Function<Context, T> handler) {
    return (context, viewer) -> {
      if (!(viewer instanceof Viewer.Admin)) {
        throw new Refusal(
            HttpStatus.FORBIDDEN,
            "Trials are for the admin. Sign out, and in again with the GAUNTLET_ADMIN_TOKEN that"
                + " the operator sets.");
      }
      return handler.apply(context);
    };
  }

  private Handler signedIn(BiConsumer<Context, Viewer> handler) {
    return open(context ->
        door.viewer(context)
            .ifPresentOrElse(
                viewer ->
                    explaining(context, Optional.of(viewer), () -> handler.accept(context, viewer)),
                () -> signIn.turnAway(context)));
  }

  private Handler open(Consumer<Context> handler) {
    return context -> {
      Screen.protect(context);
      explaining(context, Optional.empty(), () -> handler.accept(context));
    };
  }

  private void explaining(Context context, Optional<Viewer> viewer, Runnable handler) {
    try {
      handler.run();
    } catch (Refusal refusal) {
      screen.refuse(context, viewer, refusal);
    } catch (GitHubException e) {
      screen.refuse(
          context,
          viewer,
          new Refusal(HttpStatus.BAD_GATEWAY, e.getMessage() + ". Try again in a moment."));
    }
  }

  private static Handler asset(String name, String type) {
    var bytes = Resources.read("pages/" + name).getBytes(UTF_8);
    return context -> {
      Screen.protect(context);
      context.header("Cache-Control", "max-age=600").contentType(type).result(bytes);
    };
  }
}
