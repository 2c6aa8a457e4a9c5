package dev.gauntlet.cli;

import dev.gauntlet.app.Acceptances;
import dev.gauntlet.app.Allowances;
import dev.gauntlet.app.Annotator;
import dev.gauntlet.app.Cause;
import dev.gauntlet.app.Chores;
import dev.gauntlet.app.CiNews;
import dev.gauntlet.app.CiUpdates;
import dev.gauntlet.app.Declines;
import dev.gauntlet.app.Disk;
import dev.gauntlet.app.Dispatcher;
import dev.gauntlet.app.Engine;
import dev.gauntlet.app.Events;
import dev.gauntlet.app.Gate;
import dev.gauntlet.app.Meters;
import dev.gauntlet.app.MissedDeliveries;
import dev.gauntlet.app.Orphans;
import dev.gauntlet.app.Outages;
import dev.gauntlet.app.Preparer;
import dev.gauntlet.app.Publisher;
import dev.gauntlet.app.PullRequestJob;
import dev.gauntlet.app.Recorder;
import dev.gauntlet.app.Removals;
import dev.gauntlet.app.TrialJob;
import dev.gauntlet.app.Worker;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.git.Mirrors;
import dev.gauntlet.github.GitHubApp;
import dev.gauntlet.github.GitHubHost;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.PageSettings;
import dev.gauntlet.settings.ServerSettings;
import dev.gauntlet.settings.SettingsException;
import dev.gauntlet.store.Address;
import dev.gauntlet.store.Database;
import dev.gauntlet.store.Inbox;
import dev.gauntlet.store.JobQueue;
import dev.gauntlet.store.Marks;
import dev.gauntlet.store.Memories;
import dev.gauntlet.store.Pruning;
import dev.gauntlet.store.RecoveredDeliveries;
import dev.gauntlet.store.Repositories;
import dev.gauntlet.store.Reviews;
import dev.gauntlet.store.Runs;
import dev.gauntlet.store.SentAnnotations;
import dev.gauntlet.store.Silences;
import dev.gauntlet.store.Spending;
import dev.gauntlet.store.Trials;
import dev.gauntlet.web.MetricsRoute;
import dev.gauntlet.web.ResultRoute;
import dev.gauntlet.web.WebServer;
import dev.gauntlet.web.WebhookRoute;
import dev.gauntlet.web.pages.AdminToken;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Locale;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The running App: the one place where its parts are wired together. */
public final class Server implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(Server.class);

  private final Database database;
  private final Dispatcher dispatcher;
  private final Chores chores;
  private final WebServer web;
  private final int port;

  /** Starts on the network address {@code host}. Throws {@link SettingsException}. */
  public Server(Environment environment, String host) {
    this(environment, host, InstantSource.system());
  }

  /** {@code clock} tells when a retry is due and when a budget renews. */
  public Server(Environment environment, String host, InstantSource clock) {
    var operator = OperatorSettings.from(environment);
    var settings = ServerSettings.from(environment);
    var pages = PageSettings.from(environment);

    var data = operator.createDataFolder();
    database = settings.database().map(Database::new).orElseGet(() -> new Database(data));
    var reviews = new Reviews(database);
    var inbox = new Inbox<>(database, Cause.class, clock);
    var meters = new Meters(inbox);
    var gitHub = new GitHubHost(operator.gitHub(), operator.mode(), meters::gitHubAnswered);
    var app = new GitHubApp(gitHub, settings.appId(), settings.privateKey());
    var memories = new Memories(database, clock);
    var upkeep = operator.upkeep();
    var mirrors = new Mirrors(data);
    var repositories = new Repositories(database);
    var disk = new Disk(data, upkeep, repositories);
    var removals = new Removals(app, inbox, repositories, disk);
    var gate = new Gate(app, operator.access());
    var publisher =
        new Publisher(operator, pages, reviews, new Annotator(new SentAnnotations(database)));
    var news = new CiNews(settings.appId(), reviews, clock);
    var ci = new CiUpdates(operator.limits(), reviews, memories, publisher, inbox);
    var preparer = new Preparer(mirrors, repositories, new Silences(database), operator.defaults());
    var runs = new Runs(database);
    var allowances = new Allowances(new Spending(database, operator.limits(), clock), meters, runs);
    var recorder = new Recorder(runs, clock);
    var trials =
        new TrialJob(
            operator, gate, inbox, preparer, new Trials(database), memories, allowances, recorder);
    var adminToken = new AdminToken(settings.adminToken());
    var acceptances = new Acceptances(operator, reviews, publisher, ci, inbox);
    var job =
        new PullRequestJob(
            gate,
            inbox,
            reviews,
            preparer,
            new Engine(
                operator,
                reviews,
                memories,
                allowances,
                new Outages(inbox, clock),
                ci,
                acceptances,
                Sandbox.of(operator, environment)),
            acceptances,
            new Declines(reviews, memories, publisher),
            ci,
            publisher,
            recorder,
            meters,
            clock);
    dispatcher =
        new Dispatcher(
            inbox,
            new JobQueue<>(
                database,
                "pull-request",
                Address.class,
                upkeep.concurrency(),
                new Worker(inbox, gate, job, trials, removals)));
    var events = new Events(reviews, repositories, inbox, news, clock);
    var marks = new Marks(database);
    chores =
        new Chores(marks, clock)
            .onOneNode(
                "read missed deliveries",
                upkeep.recovery(),
                new MissedDeliveries(
                    app.deliveries(), marks, new RecoveredDeliveries(database), events, dispatcher))
            .onOneNode(
                "look for open check runs",
                upkeep.recovery(),
                new Orphans(repositories, inbox, clock))
            .onOneNode(
                "prune the database", Duration.ofHours(1), new Pruning(database, upkeep, clock))
            .onEveryNode("delete removed repositories", upkeep.recovery(), disk::deleteRemoved)
            .onEveryNode("prune the disk", Duration.ofMinutes(10), disk::prune);
    web =
        new WebServer(
            new WebhookRoute(settings.webhookSecret(), events, dispatcher),
            new ResultRoute(adminToken, reviews),
            new MetricsRoute(adminToken, meters),
            PageWiring.of(operator, pages, adminToken, gitHub, gate, database, dispatcher, clock));

    try {
      port = web.start(host, settings.port());
    } catch (SettingsException e) {
      database.close();
      throw e;
    }
    dispatcher.start();
    chores.start();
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

  /** Whether no job runs and no request is due. */
  public boolean isIdle() {
    return chores.isIdle() && dispatcher.isIdle();
  }

  @Override
  public void close() {
    web.close();
    chores.close();
    dispatcher.close();
    database.close();
  }
}
