package dev.gauntlet.doctor;

import dev.gauntlet.github.GitHubException;
import dev.gauntlet.github.GitHubHost;
import dev.gauntlet.github.Manifest;
import dev.gauntlet.github.Registration;
import dev.gauntlet.result.Wording;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.Mode;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.PageSettings;
import dev.gauntlet.settings.SavedApp;
import dev.gauntlet.settings.ServerSettings;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Holds the App on GitHub against the manifest and the settings. */
record AppHealth(Registration app, Manifest manifest, Mode mode, Optional<URI> publicUrl) {
  private static final String ON_ITS_PAGE = " on the App's settings page";

  /** Throws {@link SettingsException}. */
  static List<Health> of(OperatorSettings operator, Environment given) {
    var environment = new SavedApp(operator.data()).complete(given);
    if (environment.isEmpty()) {
      return List.of(
          Health.skip(
              "App",
              "None is set up, and the command line needs none. gauntlet serve creates one"));
    }
    var settings = ServerSettings.from(environment.get());
    var publicUrl = PageSettings.from(environment.get()).publicUrl();
    Registration app;
    try {
      app =
          new Registration(
              new GitHubHost(operator.gitHub(), Mode.SILENT),
              settings.appId(),
              settings.privateKey());
    } catch (GitHubException e) {
      return List.of(
          e.status() == 401 || e.status() == 404
              ? Health.fail(
                  "App",
                  e.getMessage()
                      + ". Check GAUNTLET_APP_ID, that GAUNTLET_PRIVATE_KEY is a key of that App,"
                      + " and this machine's clock")
              : unanswered("App", e));
    }
    var health = new AppHealth(app, new Manifest(), operator.mode(), publicUrl);
    return List.of(
        Health.ok("App", "GitHub takes the key of " + app.name()),
        health.permissions(),
        health.events(),
        asking("installed", health::installations),
        asking("webhook", health::webhook),
        asking("deliveries", health::deliveries));
  }

  private static Health asking(String subject, Supplier<Health> test) {
    try {
      return test.get();
    } catch (GitHubException e) {
      return unanswered(subject, e);
    }
  }

  private static Health unanswered(String subject, GitHubException e) {
    return Health.fail(
        subject,
        e.getMessage() + ". Check the network and GAUNTLET_GITHUB_URL, or try again later");
  }

  private Health permissions() {
    var lacking = lacking(app.permissions());
    if (!lacking.isEmpty()) {
      return Health.fail(
          "permissions",
          "The App lacks %s. Grant that under Permissions & events%s"
              .formatted(String.join(", ", lacking), ON_ITS_PAGE));
    }
    var spare = beyond(app.permissions(), manifest.permissions());
    return Health.ok(
        "permissions",
        "It has what it needs"
            + (spare.isEmpty() ? "" : ", and can do without " + String.join(", ", spare)));
  }

  /** A silent App writes no check run. */
  private List<String> lacking(Map<String, String> granted) {
    var needed = new TreeMap<>(manifest.permissions());
    if (mode == Mode.SILENT) {
      needed.put("checks", "read");
    }
    return beyond(needed, granted);
  }

  private static List<String> beyond(Map<String, String> permissions, Map<String, String> others) {
    var levels = List.of("none", "read", "write", "admin");
    return permissions.entrySet().stream()
        .filter(it ->
            levels.indexOf(it.getValue())
                > levels.indexOf(others.getOrDefault(it.getKey(), "none")))
        .map(it -> "%s (%s)".formatted(it.getKey(), it.getValue()))
        .toList();
  }

  private Health events() {
    var lacking =
        manifest.events().stream().filter(event -> !app.events().contains(event)).toList();
    return lacking.isEmpty()
        ? Health.ok("events", "It hears all that the manifest lists")
        : Health.fail(
            "events",
            "The App does not hear %s. Subscribe under Permissions & events%s"
                .formatted(String.join(", ", lacking), ON_ITS_PAGE));
  }

  private Health installations() {
    var all = app.installations();
    var active = all.stream().filter(installation -> !installation.suspended()).toList();
    if (active.isEmpty()) {
      return Health.fail(
          "installed",
          all.isEmpty()
              ? "Nowhere yet. Install the App at " + app.installationPage()
              : "Every installation is suspended. Unsuspend one at " + all.getFirst().page());
    }
    return active.stream()
        .filter(installation -> !lacking(installation.permissions()).isEmpty())
        .findFirst()
        .map(behind ->
            Health.fail(
                "installed",
                "%s has not granted %s. Its owner accepts new permissions at %s"
                    .formatted(
                        behind.account(),
                        String.join(", ", lacking(behind.permissions())),
                        behind.page())))
        .orElseGet(() ->
            Health.ok(
                "installed",
                "On "
                    + Wording.some(
                        active.stream().map(Registration.Installation::account).toList(), 5)));
  }

  private Health webhook() {
    var expected = publicUrl.map(url -> url + "/webhook");
    var remedy =
        "Set the webhook's URL to "
            + expected.orElse("this server's address followed by /webhook")
            + ON_ITS_PAGE;
    var webhook = app.webhook();
    if (webhook.isEmpty()) {
      return Health.fail("webhook", "The App has none. " + remedy + ", and make it active");
    }
    var url = webhook.get().url();
    if (!expected.map(url::equalsIgnoreCase).orElse(url.endsWith("/webhook"))) {
      return Health.fail(
          "webhook",
          "GitHub delivers to %s. %s%s"
              .formatted(
                  url, remedy, expected.isPresent() ? ", or correct GAUNTLET_PUBLIC_URL" : ""));
    }
    return webhook.get().hasSecret()
        ? Health.ok("webhook", "GitHub delivers to " + url)
        : Health.fail(
            "webhook",
            "It has no secret. Enter the value of GAUNTLET_WEBHOOK_SECRET" + ON_ITS_PAGE);
  }

  /** The newest decides. GitHub pings a new App before the set-up has its secret. */
  private Health deliveries() {
    var recent =
        app.recentDeliveries().stream()
            .filter(it -> !(it.event().equals("ping") && it.status() == 503))
            .toList();
    if (recent.isEmpty()) {
      return Health.skip(
          "deliveries", "GitHub lists none. Open a pull request, and run this again");
    }
    var taken = recent.stream().filter(it -> it.status() / 100 == 2).count();
    var newest = recent.getFirst();
    if (newest.status() / 100 == 2) {
      return Health.ok(
          "deliveries",
          "The newest was taken, and %d of the last %d".formatted(taken, recent.size()));
    }
    var remedy =
        switch (newest.status()) {
          case 401 -> "Make the webhook's secret equal GAUNTLET_WEBHOOK_SECRET";
          case 301, 302, 307, 308, 404, 405 ->
              "The webhook's URL must lead straight to this server's /webhook; check it and your"
                  + " proxy";
          case 500, 503 -> "Check that the server runs, and read its log";
          default -> "Check that gauntlet serve runs, and that GitHub can reach it over HTTPS";
        };
    return Health.fail(
        "deliveries",
        "The newest failed (%s, status %d). %s. Then redeliver it under Advanced%s"
            .formatted(newest.outcome(), newest.status(), remedy, ON_ITS_PAGE));
  }
}
