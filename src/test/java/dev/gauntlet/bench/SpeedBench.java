package dev.gauntlet.bench;

import static java.util.Comparator.comparingDouble;

import com.sun.management.ThreadMXBean;
import dev.gauntlet.cli.Invocation;
import dev.gauntlet.cli.Shell;
import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.FakeModel;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.eclipse.jgit.util.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "speed",
    description = "Times gauntlet review in a warm process, with a model that answers at once.")
final class SpeedBench implements Callable<Integer> {
  private static final int REPEATS = 3;

  @Parameters(
      paramLabel = "REPOSITORY",
      description = "Clones whose last commits are reviewed, each as one change.")
  private List<Path> repositories = List.of();

  @Option(names = "--commits", description = "How many of each. Default: 40.")
  private int commits = 40;

  private final Shell shell;
  private Path data;

  SpeedBench(Shell shell) {
    this.shell = shell;
  }

  private record Timing(double toFirstCall, double whole, double megabytes) {}

  @Override
  public Integer call() throws IOException {
    var scratch = Files.createTempDirectory("gauntlet-bench");
    data = scratch.resolve("data");
    try {
      generated(GeneratedProject.in(scratch.resolve("generated")));
      shell
          .out()
          .println(
              "\n"
                  + "| Repository | Files | To the first call: median | 90th percentile | Slowest"
                  + " |\n"
                  + "| --- | --- | --- | --- | --- |");
      repositories.forEach(this::real);
    } finally {
      FileUtils.delete(scratch.toFile(), FileUtils.RECURSIVE);
    }
    return 0;
  }

  private void generated(GeneratedProject project) {
    var ranges = new LinkedHashMap<Integer, String>();
    List.of(6, 60, 600).forEach(files -> ranges.put(files, project.change(files)));
    ranges.values().stream().limit(2).forEach(range -> time(project.folder(), range));
    shell
        .out()
        .println(
            "| Changed files, of 10,000 | Changed lines | To the first call | Whole review |"
                + " Allocated |\n"
                + "| --- | --- | --- | --- | --- |");
    ranges.forEach((files, range) -> {
      var timings =
          Stream.generate(() -> time(project.folder(), range).orElseThrow())
              .limit(REPEATS)
              .sorted(comparingDouble(Timing::whole))
              .toList();
      var median = timings.get(REPEATS / 2);
      shell
          .out()
          .printf(
              Locale.ROOT,
              "| %,d | %,d | %.2f s | %.2f s | %,.0f MB |%n",
              files,
              files * GeneratedProject.LINES_CHANGED_A_FILE,
              median.toFirstCall,
              median.whole,
              median.megabytes);
    });
  }

  private void real(Path folder) {
    var clone = new ScratchRepository(shell.folder().resolve(folder));
    var seconds =
        clone
            .git("rev-list", "--no-merges", "--min-parents=1", "--max-count=" + commits, "HEAD")
            .lines()
            .flatMap(commit -> time(clone.folder(), commit + "~.." + commit).stream())
            .mapToDouble(Timing::toFirstCall)
            .sorted()
            .toArray();
    if (seconds.length > 0) {
      shell
          .out()
          .printf(
              Locale.ROOT,
              "| %s | %,d | %.2f s | %.2f s | %.2f s |%n",
              folder,
              clone.git("ls-tree", "-r", "--name-only", "HEAD").lines().count(),
              seconds[seconds.length / 2],
              seconds[seconds.length * 9 / 10],
              seconds[seconds.length - 1]);
    }
  }

  /** Empty for a change that needs no model. */
  private Optional<Timing> time(Path folder, String range) {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    try (var model = new FakeModel()) {
      var firstCall = new AtomicLong();
      model.answer(call -> {
        firstCall.compareAndSet(0, System.nanoTime());
        return Answers.raising().apply(call);
      });
      var allocated = threads.getTotalThreadAllocatedBytes();
      var start = System.nanoTime();
      var variables = new HashMap<>(model.settings());
      variables.put("GAUNTLET_DATA", data.toString());
      var run = Invocation.of(folder, variables, "review", "--fresh", range);
      var timing =
          new Timing(
              (firstCall.get() - start) / 1e9,
              (System.nanoTime() - start) / 1e9,
              (threads.getTotalThreadAllocatedBytes() - allocated) / 1e6);
      if (run.status() > 1) {
        System.err.println(
            range + " is left out: " + (run.err() + run.out()).lines().limit(8).toList());
      }
      return run.status() > 1 || model.calls().isEmpty() ? Optional.empty() : Optional.of(timing);
    }
  }
}
