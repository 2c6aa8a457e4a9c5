package dev.gauntlet.doctor;

import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.settings.DatabaseUrl;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.SettingsException;
import dev.gauntlet.store.Database;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Tests all that the settings ask for, side by side. */
public record Doctor(Environment environment, Duration patience) {
  /** {@code whenSlow} is the remedy for no answer in time. */
  private record Test(String subject, String whenSlow, Supplier<List<Health>> run) {
    static Test of(String subject, String whenSlow, Supplier<Health> run) {
      return new Test(subject, whenSlow, () -> List.of(run.get()));
    }
  }

  /** Reports in a fixed order, each as soon as it is known. Returns whether nothing failed. */
  public boolean examine(Consumer<Health> report) {
    var deadline = System.nanoTime() + patience.toNanos();
    var tests = tests();
    var runs = tests.stream().map(test -> new FutureTask<>(test.run::get)).toList();
    runs.forEach(Thread::startVirtualThread);
    var all = new ArrayList<Health>();
    for (var i = 0; i < tests.size(); i++) {
      var found = await(tests.get(i), runs.get(i), deadline);
      found.forEach(report);
      all.addAll(found);
    }
    return all.stream().noneMatch(health -> health.state() == Health.State.FAIL);
  }

  private List<Test> tests() {
    var tests = new ArrayList<Test>();
    tests.add(Test.of("git", "Try git --version yourself", Programs::git));
    OperatorSettings operator;
    try {
      operator = OperatorSettings.from(environment);
    } catch (SettingsException e) {
      tests.add(
          Test.of(
              "settings",
              "",
              () ->
                  Health.fail(
                      "settings",
                      e.getMessage()
                          + " The other tests need the settings: mend them, and run this again")));
      return tests;
    }
    tests.add(
        Test.of(
            "database",
            "Check GAUNTLET_DATABASE_URL, or the disk of GAUNTLET_DATA",
            () -> database(operator)));
    var routes = Models.routes(operator);
    if (routes.isEmpty()) {
      tests.add(
          Test.of(
              "model",
              "",
              () -> Health.fail("model", "Only the exact checks can run: " + Caller.NO_MODEL)));
    }
    routes.forEach(route ->
        tests.add(
            Test.of(
                "model",
                "Check the address of " + route + ", and that its server has loaded the model",
                () -> Models.test(route))));
    tests.add(
        new Test(
            "App",
            "Check the network and GAUNTLET_GITHUB_URL",
            () -> AppHealth.of(operator, environment)));
    var programs = new Programs(operator, Sandbox.of(operator, environment));
    tests.add(Test.of("sandbox", "Check that this machine is not overloaded", programs::isolation));
    tests.add(Test.of("browser", "Check that Chromium starts on this machine", programs::browser));
    return tests;
  }

  private Health database(OperatorSettings operator) {
    var data = operator.createDataFolder();
    var url = environment.get("GAUNTLET_DATABASE_URL").map(DatabaseUrl::parse);
    url.map(Database::new).orElseGet(() -> new Database(data)).close();
    return Health.ok("database", url.map(DatabaseUrl::toString).orElse("SQLite in " + data));
  }

  private List<Health> await(Test test, Future<List<Health>> run, long deadline) {
    try {
      return run.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    } catch (TimeoutException e) {
      run.cancel(true);
      return List.of(
          Health.fail(
              test.subject,
              "No answer within %d s. %s".formatted(patience.toSeconds(), test.whenSlow)));
    } catch (ExecutionException e) {
      return List.of(
          Health.fail(
              test.subject,
              e.getCause() instanceof SettingsException known
                  ? String.valueOf(known.getMessage())
                  : "The test itself failed (%s). Please report this".formatted(e.getCause())));
    } catch (InterruptedException e) {
      throw Interrupts.cancelled();
    }
  }
}
