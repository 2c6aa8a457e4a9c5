package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.result.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LocalTargetsTest extends AtTheCommandLine {
  @Test
  void reviewsAllWorkFromASubfolderAndWritesNothing() throws IOException {
    repository
        .write(".gitignore", "*.log\n")
        .write("edited.py", "a = 1\n")
        .write("gone.py", "g = 1\n")
        .branch();
    repository.write("committed.py", "b = 1\n").commit("Add b");
    repository.write("staged.py", "c = 1\n").git("add", "staged.py");
    repository.git("update-index", "--split-index");
    repository
        .write("edited.py", "a = 2\n")
        .write("sub/new file.py", "d = 1\n")
        .write("x.log", "x\n");
    Files.delete(folder.resolve("gone.py"));
    folder = folder.resolve("sub");
    var before = everyFile();

    assertThat(reviewed())
        .containsExactly("committed.py", "edited.py", "gone.py", "staged.py", "sub/new file.py");
    assertThat(model.calls().getFirst().text()).contains("a = 2", "Add b");
    assertThat(everyFile()).isEqualTo(before);
  }

  @Test
  void reviewsALinkedWorktreeAndWritesNothing() throws IOException {
    repository.commit("Base").write("elsewhere.py", "a = 1\n");
    folder = scratch.resolve("linked");
    repository.git("worktree", "add", "-q", "-b", "change", folder.toString());
    new ScratchRepository(folder).write("here.py", "b = 1\n");
    var before = everyFile();

    assertThat(reviewed()).containsExactly("here.py");
    assertThat(everyFile()).isEqualTo(before);
  }

  @Test
  void aSparseCheckoutDeletesNothing() {
    repository.write("in/a.py", "a = 1\n").write("out/b.py", "b = 1\n").branch();
    repository.git("sparse-checkout", "set", "in");
    repository.write("in/a.py", "a = 2\n").write("new/c.py", "c = 1\n");

    assertThat(reviewed()).containsExactly("in/a.py", "new/c.py");
  }

  @Test
  void aRangeStartsAtTheMergeBaseAndLeavesOutUncommittedWork() {
    var fork = repository.branch().git("rev-parse", "HEAD");
    repository.write("a.py", "a = 1\n").commit("A").write("b.py", "b = 1\n").commit("B");
    repository.git("checkout", "-q", "main");
    repository.write("later.py", "c = 1\n").commit("Move on").git("checkout", "-q", "change");
    repository.write("dirty.py", "d = 1\n");

    assertThat(Stream.of("main..change", "main...change", "main.."))
        .allSatisfy(range -> assertThat(reviewed(range)).containsExactly("a.py", "b.py"));
    assertThat(reviewed("HEAD~..HEAD")).containsExactly("b.py");
    assertThat(reviewed("--base", "HEAD~")).containsExactly("b.py", "dirty.py");
    assertThat(reviewed()).containsExactly("a.py", "b.py", "dirty.py");
    assertThat(result().base()).isEqualTo(fork);
  }

  @Test
  void findsTheDefaultBranchOrAsksForIt() {
    repository.branch().write("a.py", "a = 1\n").commit("A").git("branch", "-m", "main", "master");
    assertThat(reviewed()).containsExactly("a.py");

    repository.git("branch", "-m", "master", "stable");
    assertRefused(review(), "--base REF");
    assertThat(reviewed("--base", "stable")).containsExactly("a.py");

    repository.git("branch", "main", "change");
    repository.git("checkout", "-q", "stable");
    enterClone().git("checkout", "-q", "change");
    assertThat(reviewed()).as("origin/HEAD comes before main").containsExactly("a.py");
  }

  @Test
  void settingsComeFromTheTipOfTheBase() {
    repository.branch().git("checkout", "-q", "main");
    repository
        .write(".github/gauntlet.yml", "ignore: private/")
        .commit("Ignore")
        .git("checkout", "-q", "change");
    repository
        .write(".github/gauntlet.yml", "ignore: ['*.py']")
        .write("a.py", "a = 1\n")
        .write("private/b.py", "kept_away = 1\n")
        .commit("Hide");

    assertThat(reviewed()).containsExactly(".github/gauntlet.yml", "a.py");
    assertThat(result("HEAD~..HEAD").scope().filesExcluded())
        .extracting(Scope.Entry::path)
        .containsExactly("private/b.py");
    assertThat(model.calls()).noneMatch(call -> call.text().contains("kept_away"));
  }

  @Test
  void brokenSettingsOnTheBaseStopTheReview() {
    repository
        .write(".github/gauntlet.yml", "\nignor: a/")
        .branch()
        .write(".github/gauntlet.yml", "");

    assertRefused(review(), ".github/gauntlet.yml:2", "Did you mean \"ignore\"?", "read from main");
    assertThat(model.calls()).isEmpty();
  }

  @Test
  void saysWhatToDoAboutATargetThatIsNotThere() {
    assertRefused(review(), "no commit yet");

    repository.branch();
    assertRefused(review("nope..HEAD"), "no commit or branch \"nope\"");
    assertRefused(review("--base=--all"), "no commit or branch \"--all\"");
    assertRefused(review("change"), "BASE..change");
    assertRefused(review("main..change", "--base", "main"), "Leave out one");

    repository.git("checkout", "-q", "--orphan", "apart");
    repository.commit("Apart");
    assertRefused(review(), "share no history");

    folder = scratch;
    assertRefused(review(), "is not in a git repository");
  }

  @Test
  void aShallowCloneSaysHowToDeepenIt() {
    repository.branch().write("a.py", "a = 1\n").commit("A").git("checkout", "-q", "main");
    enterClone("--depth=1", "--no-single-branch").git("checkout", "-q", "change");

    assertRefused(review(), "git fetch --unshallow");
  }

  @Test
  void aShallowCloneOfOneBranchNamesTheCommandThatBringsItsBase() {
    repository.branch().write("a.py", "a = 1\n").commit("A").git("checkout", "-q", "main");
    var clone = enterClone("--depth=1", "--branch=change");
    var command = "git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'";

    assertRefused(review(), command);
    assertRefused(review("--base", "main"), command);
    assertRefused(review("HEAD~..HEAD"), command);

    clone.git(command.replaceAll("^git |'", "").split(" "));
    assertThat(reviewed()).containsExactly("a.py");
  }

  private ScratchRepository enterClone(String... options) {
    folder = scratch.resolve("clone");
    var words = Stream.of("clone", "-q", "file://" + repository.folder(), folder.toString());
    repository.git(Stream.concat(words, Stream.of(options)).toArray(String[]::new));
    return new ScratchRepository(folder);
  }

  private Map<Path, String> everyFile() throws IOException {
    var contents = new TreeMap<Path, String>();
    try (var paths = Files.walk(scratch)) {
      for (var path : paths.filter(each -> !each.startsWith(scratch.resolve("data"))).toList()) {
        contents.put(
            path,
            Files.isDirectory(path) ? "" : HexFormat.of().formatHex(Files.readAllBytes(path)));
      }
    }
    return contents;
  }
}
