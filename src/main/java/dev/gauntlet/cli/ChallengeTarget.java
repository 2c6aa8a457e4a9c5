package dev.gauntlet.cli;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Checkout;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.settled.FailureModel;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.SettingsFile;
import dev.gauntlet.store.Memories;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a challenge reads, as a pair of trees. Closing it frees the repository. */
final class ChallengeTarget implements AutoCloseable {
  private static final Pattern PATH_AND_HEADING =
      Pattern.compile("^[`\"']?(.*?)[`\"']?(?:#(.*?)[`\"']?)?\\z", Pattern.DOTALL);

  private final ChallengeArguments arguments;
  private final Path folder;
  private final OperatorSettings operator;
  private final Path root;
  private final Checkout checkout;
  private final Map<String, String> names = new HashMap<>();

  /** {@code folder} is a real path. */
  ChallengeTarget(ChallengeArguments arguments, Path folder, OperatorSettings operator) {
    this.arguments = arguments;
    this.folder = folder;
    this.operator = operator;
    var files = arguments.files().keySet();
    var home = files.isEmpty() ? Checkout.rootOf(folder) : homeOf(files);
    if (files.isEmpty() && home.isEmpty()) {
      throw new TargetException(
          folder
              + " is not in a git repository, so there is no diff. Name the files to challenge, or"
              + " go to one");
    }
    root = home.orElse(folder);
    checkout = home.map(Checkout::at).orElseGet(Checkout::empty);
  }

  /** The repository that gives context and settings. Files in none may join its own. */
  private static Optional<Path> homeOf(Set<Path> files) {
    var roots = files.stream().flatMap(file -> Checkout.rootOf(file).stream()).distinct().toList();
    if (roots.size() > 1) {
      throw new TargetException(
          "The files lie in several repositories (%s), and each has its own settings. Challenge them one repository at a time"
              .formatted(Wording.some(roots.stream().map(Path::toString).toList(), 3)));
    }
    return roots.stream().findFirst();
  }

  /** The change, and the settings that hold for it. {@code artifact} is no part of it. */
  Target read(Optional<Path> artifact) {
    var repository = checkout.repository();
    if (arguments.files().isEmpty() && arguments.base().isPresent() && !arguments.workingTree()) {
      return LocalTargets.in(
          checkout,
          arguments.base().map(ref -> ref + "...HEAD"),
          Optional.empty(),
          operator.defaults());
    }
    var base = arguments.base().filter(_ -> arguments.files().isEmpty());
    var uncommitted =
        base.isPresent() || repository.commit("HEAD").isPresent()
            ? LocalTargets.in(
                checkout, Optional.empty(), base.or(() -> Optional.of("HEAD")), operator.defaults())
            : beforeAnyCommit();
    var change = uncommitted.change();
    return new Target(
        arguments.files().isEmpty() ? without(artifact, change) : namedFilesOver(change.head()),
        uncommitted.file(),
        uncommitted.topic());
  }

  private Target beforeAnyCommit() {
    var empty = checkout.trees().empty();
    return new Target(
        new Change(checkout.repository(), empty, empty, checkout.snapshot(empty), ""),
        new SettingsFile.Valid(operator.defaults()),
        Memories.Topic.local(checkout.gitFolder(), "HEAD"));
  }

  /** A caller's loop would otherwise have each pass review the last one's findings. */
  private Change without(Optional<Path> artifact, Change change) {
    return artifact
        .filter(path -> path.startsWith(root))
        .map(this::inTree)
        .filter(path -> !change.repository().has(change.base(), path))
        .map(path ->
            new Change(
                change.repository(),
                change.baseTip(),
                change.base(),
                checkout.trees().without(change.head(), List.of(path)),
                change.description()))
        .orElse(change);
  }

  /**
   * The base is the working tree without them, so they appear as added, and none is a rule for
   * itself.
   */
  private Change namedFilesOver(String workingTree) {
    var files = new HashMap<String, Path>();
    arguments
        .files()
        .forEach((file, name) -> {
          files.put(inTree(file), file);
          names.put(inTree(file), name);
        });
    var head = checkout.trees().with(workingTree, files);
    var base = checkout.trees().without(head, files.keySet());
    return new Change(checkout.repository(), base, base, head, "");
  }

  /** The one that the charter names: as the head has it, or else as it lies on disk. */
  Optional<FailureModel> failureModel(Target target) {
    return arguments.charter().failureModel().map(value -> failureModel(value, target));
  }

  private FailureModel failureModel(String value, Target target) {
    var parts = PATH_AND_HEADING.matcher(value).results().findFirst().orElseThrow();
    var named =
        onlyFile(parts.group(1))
            .orElseThrow(
                () -> unusable(value, "does not name one file. Give PATH, PATH#heading or none"));
    var file = named.getKey();
    var path = inTree(file);
    if (target.settings().ignores(path)) {
      throw unusable(
          value, "is ignored by the settings, so no model may read it. Move it, or give none");
    }
    if (!file.startsWith(root) || !arguments.files().isEmpty()) {
      names.putIfAbsent(path, named.getValue());
    }
    var model =
        FailureModel.in(
                asAdded(path, file, target.change().head()), Optional.ofNullable(parts.group(2)))
            .orElseThrow(
                () -> unusable(value, "has no such section, or no text. Check the heading"));
    if (!model.fits()) {
      throw unusable(value, "is too long to be shown whole. Name its section, as PATH#heading");
    }
    return model;
  }

  /** The file that {@code word} names, from this folder or else from the root. */
  private Optional<Map.Entry<Path, String>> onlyFile(String word) {
    return Stream.of(folder, root)
        .map(from -> new ChallengeFiles(from).namedBy(word))
        .filter(files -> files.size() == 1)
        .flatMap(files -> files.entrySet().stream())
        .findFirst();
  }

  private ChangedFile asAdded(String path, Path file, String head) {
    var trees = checkout.trees();
    var with =
        checkout.repository().has(head, path)
            ? head
            : trees.with(trees.empty(), Map.of(path, file));
    return checkout
        .repository()
        .diff(trees.without(with, List.of(path)), with, operator.limits())
        .getFirst();
  }

  private static TargetException unusable(String failureModel, String why) {
    return new TargetException("The failure model \"%s\" %s".formatted(failureModel, why));
  }

  /** A file from elsewhere keeps its whole path, under a name that nothing here has. */
  private String inTree(Path file) {
    if (file.startsWith(root)) {
      return root.relativize(file).toString();
    }
    return Stream.iterate(file.toString().substring(1), name -> "_" + name)
        .filter(name -> !Files.exists(root.resolve(name)))
        .findFirst()
        .orElseThrow();
  }

  /** What the user calls the file at {@code path} in the trees. */
  String nameOf(String path) {
    return names.getOrDefault(path, path);
  }

  @Override
  public void close() {
    checkout.repository().close();
  }
}
