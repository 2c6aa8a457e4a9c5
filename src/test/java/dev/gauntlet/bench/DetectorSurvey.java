package dev.gauntlet.bench;

import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.git.Checkout;
import dev.gauntlet.git.GitException;
import dev.gauntlet.git.Repository;
import dev.gauntlet.git.TooLargeException;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.FindingIds;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.detect.Detectors;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.review.scope.Tiers;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "detectors",
    description =
        "Runs the exact checks and the risk signals over real history, for someone to judge.")
final class DetectorSurvey implements Runnable {
  private static final OperatorSettings DEFAULTS = OperatorSettings.from(new Environment(Map.of()));

  private final Map<String, Integer> counts = new TreeMap<>();

  @Parameters(
      index = "0",
      paramLabel = "COMMITS",
      description = "How many of each repository's last commits.")
  private int limit;

  @Parameters(index = "1..*", arity = "1..*", paramLabel = "REPOSITORY")
  private List<Path> folders;

  @Override
  public void run() {
    folders.forEach(this::survey);
  }

  private void survey(Path folder) {
    counts.clear();
    var commits =
        new ScratchRepository(folder)
            .git("rev-list", "--no-merges", "--min-parents=1", "--max-count=" + limit, "HEAD");
    try (var repository = Checkout.at(folder).repository()) {
      System.out.printf("== %s at %.10s%n", folder, repository.commit("HEAD").orElseThrow());
      for (var commit : commits.lines().toList()) {
        try {
          inspect(repository, commit);
          count("commits read");
        } catch (GitException | TooLargeException e) {
          System.out.printf("unread  %.10s %s%n", commit, e.getMessage());
          count("commits unread");
        }
      }
    }
    counts.forEach((name, count) -> System.out.printf("%7d %s%n", count, name));
  }

  private void inspect(Repository repository, String commit) {
    var parent = repository.commit(commit + "~").orElseThrow();
    var change =
        new Change(repository, parent, parent, commit, repository.messages(parent, commit));
    var files = repository.diff(parent, commit, DEFAULTS.limits());
    for (var finding : Detectors.scan(change, files, DEFAULTS.defaults(), new FindingIds("f-"))) {
      System.out.printf(
          "finding %.10s %s %s at %s:%s%n        %s%n",
          commit,
          finding.severity(),
          finding.title(),
          finding.path(),
          finding.line(),
          finding.quote());
      count("findings at " + finding.severity());
    }
    var read = Tiers.of(change, files, DEFAULTS.defaults()).read();
    var panel = Panel.of(read, new Plan(DEFAULTS.defaults(), Depth.SMALLEST, ""), DEFAULTS);
    count("panels of " + panel.members().size());
    panel.members().forEach(member -> count("seats for " + member.persona().name()));
    for (var file : read) {
      for (var lead : panel.leads(file.path())) {
        System.out.printf(
            "lead    %.10s %s at %s:%d%n", commit, lead.risk(), lead.path(), lead.line());
      }
    }
  }

  private void count(String name) {
    counts.merge(name, 1, Integer::sum);
  }
}
