package dev.gauntlet.web.pages;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.github.GitHubException;
import dev.gauntlet.github.Manifest;
import dev.gauntlet.github.ManifestFlow;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.PageSettings;
import dev.gauntlet.settings.SavedApp;
import dev.gauntlet.settings.SettingsException;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * Creates the App, for whoever has the link. The form leads to GitHub, and GitHub leads back with a
 * code for the credentials.
 */
public final class SetupPages {
  private static final String PATH = "/setup";
  private static final String RETURN = PATH + "/return";
  private static final int LONGEST_NAME = 34;

  private final Secret link = Secret.random();
  private final CountDownLatch done = new CountDownLatch(1);
  private final Manifest manifest = new Manifest();
  private final ManifestFlow flow;
  private final SavedApp saved;
  private final PageSettings settings;
  private final Screen screen;

  /** The server's address, by the hash of each state that went to GitHub. */
  private final Map<String, URI> begun = new ConcurrentHashMap<>();

  /** Kept until it is on disk, since GitHub tells it only once. */
  private ManifestFlow.@Nullable Created created;

  public SetupPages(ManifestFlow flow, SavedApp saved, PageSettings settings) {
    this.flow = flow;
    this.saved = saved;
    this.settings = settings;
    screen = new Screen(settings.root());
  }

  /** The path and query of the link. */
  public String link() {
    return PATH + "?key=" + link.value();
  }

  /** Returns once the credentials are saved and the browser is on its way to the installation. */
  public void awaitApp() throws InterruptedException {
    done.await();
  }

  public void addTo(RoutesConfig routes) {
    Pages.addAssets(routes);
    routes.get(PATH, guarded(this::form));
    routes.post(PATH, guarded(this::confirm));
    routes.get(RETURN, guarded(this::finish));
    routes.get(
        "/",
        guarded(_ -> {
          throw withoutLink();
        }));
  }

  private Handler guarded(Handler handler) {
    return context -> {
      Screen.protect(context);
      try {
        handler.handle(context);
      } catch (Refusal refusal) {
        screen.refuse(context, Optional.empty(), refusal);
      }
    };
  }

  private record Form(
      String key,
      String address,
      boolean fixed,
      String organization,
      String name,
      int longestName,
      String problem) {}

  private record Confirmation(
      String action,
      String manifest,
      String name,
      String owner,
      URI address,
      List<String> permissions) {}

  private void form(Context context) {
    requireLink(context.queryParam("key"));
    show(context, settings.publicUrl().map(URI::toString).orElse(""), "", "", "");
  }

  private void show(
      Context context, String address, String organization, String name, String problem) {
    screen.show(
        context,
        Optional.empty(),
        new Page(
            "setup",
            "Set up",
            new Form(
                link.value(),
                address,
                settings.publicUrl().isPresent(),
                organization,
                name,
                LONGEST_NAME,
                problem)));
  }

  private void confirm(Context context) {
    requireLink(context.formParam("key"));
    var address = field(context, "address");
    var organization = field(context, "organization");
    var name = field(context, "name");
    try {
      var server =
          settings
              .publicUrl()
              .orElseGet(() ->
                  Environment.webAddress(
                      address,
                      cause -> new SettingsException("The server's address " + cause + ".")));
      if (!organization.matches("([A-Za-z0-9][\\w-]{0,38})?")) {
        throw new SettingsException(
            "Give the organization as it stands in its address on GitHub, such as acme.");
      }
      if (name.isEmpty() || name.length() > LONGEST_NAME) {
        throw new SettingsException(
            "Give the App a name of at most %d characters.".formatted(LONGEST_NAME));
      }
      handOver(context, server, Optional.of(organization).filter(text -> !text.isEmpty()), name);
    } catch (SettingsException e) {
      show(
          context.status(HttpStatus.BAD_REQUEST),
          address,
          organization,
          name,
          String.valueOf(e.getMessage()));
    }
  }

  private void handOver(Context context, URI server, Optional<String> organization, String name) {
    var state = Secret.random().value();
    begun.put(Secret.hash(state), server);
    // The browser returns the way it came, which works even while the public address does not.
    var back =
        Optional.ofNullable(context.header("Origin"))
            .filter(origin -> origin.startsWith("http") && !(server + "/").startsWith(origin + "/"))
            .orElse(server.toString());
    Screen.letFormsReach(context, flow.site());
    screen.show(
        context,
        Optional.empty(),
        new Page(
            "setup-confirm",
            "Set up",
            new Confirmation(
                flow.address(organization, state),
                manifest.json(name, server, back + RETURN, server + Pages.CALLBACK),
                name,
                organization.orElse("your own account"),
                server,
                manifest.permissions().entrySet().stream()
                    .map(it -> it.getKey().replace('_', ' ') + ": " + it.getValue())
                    .toList())));
  }

  private synchronized void finish(Context context) throws IOException {
    var server = begun.get(Secret.hash(requireNonNullElse(context.queryParam("state"), "")));
    if (server == null) {
      throw new Refusal(
          HttpStatus.FORBIDDEN,
          "This set-up was not begun here, or the server has restarted since. Delete the App on"
              + " GitHub if one was made, and open the link that the server printed last.");
    }
    var app =
        created == null ? exchange(requireNonNullElse(context.queryParam("code"), "")) : created;
    created = app;
    save(app, server);
    begun.clear();
    try {
      // Sent in full now, since this server is about to make way for the App's.
      context.status(HttpStatus.SEE_OTHER).header("Location", app.installationPage());
      context.res().setContentLength(0);
      context.res().flushBuffer();
    } finally {
      done.countDown();
    }
  }

  private ManifestFlow.Created exchange(String code) {
    if (!code.matches("[\\w-]{1,200}")) {
      throw new Refusal(
          HttpStatus.BAD_REQUEST,
          "GitHub sent no code. Open the link that the server printed, and begin again.");
    }
    try {
      return flow.exchange(code);
    } catch (GitHubException e) {
      throw new Refusal(
          HttpStatus.BAD_GATEWAY,
          e.getMessage()
              + ". Load this page again. If that does not help, delete the App on GitHub and begin"
              + " again: its code lasts an hour.");
    }
  }

  private void save(ManifestFlow.Created app, URI server) {
    var variables = new HashMap<>(app.variables());
    variables.put("GAUNTLET_PUBLIC_URL", server.toString());
    try {
      saved.save(variables);
    } catch (IOException e) {
      throw new Refusal(
          HttpStatus.INTERNAL_SERVER_ERROR,
          "The App exists, but its credentials could not be saved (%s). Keep the server running, mend the data folder, and load this page again."
              .formatted(e));
    }
  }

  private void requireLink(@Nullable String key) {
    if (done.getCount() == 0 || !Secret.same(link.value(), key)) {
      throw withoutLink();
    }
  }

  private static Refusal withoutLink() {
    return new Refusal(
        HttpStatus.FORBIDDEN,
        "This server waits to be set up. Open the link that it printed at its last start.");
  }

  private static String field(Context context, String name) {
    return requireNonNullElse(context.formParam(name), "").strip();
  }
}
