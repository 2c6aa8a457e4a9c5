package dev.gauntlet.cli;

import dev.gauntlet.app.Preparer;
import dev.gauntlet.app.ReviewJob;
import dev.gauntlet.app.ReviewRequest;
import dev.gauntlet.app.ReviewWorker;
import dev.gauntlet.git.Mirrors;
import dev.gauntlet.github.GitHubApp;
import dev.gauntlet.github.GitHubHost;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.ServerSettings;
import dev.gauntlet.settings.SettingsException;
import dev.gauntlet.store.Database;
import dev.gauntlet.store.JobQueue;
import dev.gauntlet.store.Reviews;
import dev.gauntlet.store.Silences;
import dev.gauntlet.web.ResultRoute;
import dev.gauntlet.web.WebServer;
import dev.gauntlet.web.WebhookRoute;
import java.time.InstantSource;
import java.util.Locale;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The running App: the one place where its parts are wired together. */
public final class Server implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(Server.class);

  private final Database database;
  private final JobQueue<ReviewRequest> queue;
  private final WebServer web;
  private final int port;

  /** Starts on the network address {@code host}. Throws {@link SettingsException}. */
  public Server(Environment environment, String host) {
    var operator = OperatorSettings.from(environment);
    var settings = ServerSettings.from(environment);
    var clock = InstantSource.system();
    var data = operator.createDataFolder();
    database = new Database(data);
    var reviews = new Reviews(database);
    var app =
        new GitHubApp(
            new GitHubHost(operator.gitHub(), operator.mode()),
            settings.appId(),
            settings.privateKey());
    var preparer = new Preparer(new Mirrors(data), new Silences(database), operator.defaults());
    queue =
        new JobQueue<>(
            database,
            "review",
            ReviewRequest.class,
            new ReviewWorker(new ReviewJob(app, preparer, reviews, operator, clock)));
    web =
        new WebServer(
            new WebhookRoute(settings.webhookSecret(), queue, clock),
            new ResultRoute(settings.adminToken(), reviews));
    try {
      port = web.start(host, settings.port());
    } catch (SettingsException e) {
      database.close();
      throw e;
    }
    queue.start();
    log.info(
        "Listening on port {} in {} mode, with data in {}",
        port,
        operator.mode().name().toLowerCase(Locale.ROOT),
        data);
    if (operator.seats().isEmpty()) {
      log.warn("Only the exact checks will run: {}", Caller.NO_MODEL);
    }
  }

  public int port() {
    return port;
  }

  /** Whether no job waits or runs. */
  public boolean isIdle() {
    return queue.isIdle();
  }

  @Override
  public void close() {
    web.close();
    queue.close();
    database.close();
  }
}
