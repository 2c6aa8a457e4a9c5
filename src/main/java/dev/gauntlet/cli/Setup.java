package dev.gauntlet.cli;

import dev.gauntlet.github.GitHubHost;
import dev.gauntlet.github.ManifestFlow;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.PageSettings;
import dev.gauntlet.settings.SavedApp;
import dev.gauntlet.settings.ServerSettings;
import dev.gauntlet.web.WebServer;
import dev.gauntlet.web.pages.SetupPages;
import java.io.PrintWriter;
import java.net.URI;
import java.util.HashMap;

/** What stands on the server's port until there is an App. */
final class Setup {
  private Setup() {}

  /** {@code environment} with an App, for which this may wait. Throws {@link SettingsException}. */
  static Environment ensureApp(Environment environment, String host, PrintWriter console)
      throws InterruptedException {
    var operator = OperatorSettings.from(environment);
    var saved = new SavedApp(operator.data());
    var known = saved.complete(environment);
    if (known.isPresent()) {
      return known.get();
    }
    operator.createDataFolder();
    var settings = PageSettings.from(environment);
    var pages =
        new SetupPages(
            new ManifestFlow(new GitHubHost(operator.gitHub(), operator.mode())), saved, settings);
    var variables = new HashMap<>(environment.variables());
    try (var web = new WebServer(pages)) {
      var port = web.start(host, ServerSettings.port(environment));
      variables.put("GAUNTLET_PORT", String.valueOf(port));
      console.printf(
          "No GitHub App is set up yet. To create one, open this link, which works until then:%n%n "
              + " %s%s%n%nFor an App that exists, set its variables instead: see docs/deploy.md.%n",
          settings.publicUrl().map(URI::toString).orElse("http://localhost:" + port), pages.link());
      pages.awaitApp();
    }
    console.printf(
        "The App is created. Its credentials are in %s. Install it in your browser; gauntlet doctor"
            + " then tests it all.%n",
        saved.file());
    return saved.complete(new Environment(variables)).orElseThrow();
  }
}
