package dev.gauntlet.git;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes trees in a checkout's private index and object folder. */
public final class PrivateTrees {
  /** Keeps a command line within what the system allows. */
  private static final int PATHS_AT_ONCE = 200;

  private static final List<String> PLAIN_INDEX =
      List.of(
          "-c",
          "core.splitIndex=false",
          "-c",
          "core.sparseCheckout=false",
          "-c",
          "index.sparse=false");

  private final Git git;

  PrivateTrees(Git git) {
    this.git = git;
  }

  public String empty() {
    return git.run("mktree");
  }

  /** {@code tree} with each file's bytes at the path that is its key. */
  public String with(String tree, Map<String, Path> files) {
    return edited(
        tree,
        files.keySet(),
        paths -> {
          var ids =
              run(Stream.concat(
                      Stream.of("hash-object", "-w", "--no-filters", "--"),
                      paths.stream().map(files::get).map(String::valueOf)))
                  .lines()
                  .toList();
          return Stream.concat(
              Stream.of("--add", "--replace"),
              IntStream.range(0, paths.size())
                  .boxed()
                  .flatMap(
                      i -> Stream.of("--cacheinfo", "100644," + ids.get(i) + "," + paths.get(i))));
        });
  }

  public String without(String tree, Collection<String> paths) {
    return edited(
        tree, paths, some -> Stream.concat(Stream.of("--force-remove", "--"), some.stream()));
  }

  private String edited(
      String tree, Collection<String> paths, Function<List<String>, Stream<String>> edit) {
    run(Stream.of("read-tree", tree));
    paths.stream()
        .gather(Gatherers.windowFixed(PATHS_AT_ONCE))
        .forEach(some -> run(Stream.concat(Stream.of("update-index"), edit.apply(some))));
    return run(Stream.of("write-tree"));
  }

  private String run(Stream<String> arguments) {
    return git.run(Stream.concat(PLAIN_INDEX.stream(), arguments).toArray(String[]::new));
  }
}
