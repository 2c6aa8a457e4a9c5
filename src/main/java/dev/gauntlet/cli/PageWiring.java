package dev.gauntlet.cli;

import dev.gauntlet.app.Dispatcher;
import dev.gauntlet.app.Gate;
import dev.gauntlet.app.TrialDesk;
import dev.gauntlet.github.Catalogue;
import dev.gauntlet.github.GitHubHost;
import dev.gauntlet.github.SignIn;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.PageSettings;
import dev.gauntlet.store.Database;
import dev.gauntlet.store.Figures;
import dev.gauntlet.store.FindingMarks;
import dev.gauntlet.store.Runs;
import dev.gauntlet.store.Sessions;
import dev.gauntlet.store.Trials;
import dev.gauntlet.web.pages.AdminToken;
import dev.gauntlet.web.pages.Door;
import dev.gauntlet.web.pages.OverviewPages;
import dev.gauntlet.web.pages.Pages;
import dev.gauntlet.web.pages.RunPages;
import dev.gauntlet.web.pages.TrialPages;
import java.time.InstantSource;

/** Wires the pages to the running App. */
final class PageWiring {
  private PageWiring() {}

  static Pages of(
      OperatorSettings operator,
      PageSettings settings,
      AdminToken adminToken,
      GitHubHost host,
      Gate gate,
      Database database,
      Dispatcher dispatcher,
      InstantSource clock) {
    var signIn =
        settings
            .client()
            .map(client ->
                new SignIn(host, client, settings.publicUrl().map(url -> url + Pages.CALLBACK)));
    var trials = new Trials(database);
    return new Pages(
        settings,
        new Door(adminToken, signIn, new Sessions(database, clock), settings, clock),
        new RunPages(new Runs(database), new FindingMarks(database), operator.gitHub()),
        new OverviewPages(new Figures(database), clock),
        new TrialPages(
            new TrialDesk(gate, new Catalogue(host, gate.app()), trials, dispatcher, clock),
            trials,
            operator.limits()));
  }
}
