package dev.gauntlet.acceptance.contract;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.gauntlet.git.FileKind;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a project is built, tested and served: the {@code contract} key of a specification. An empty
 * command does nothing.
 *
 * @param carry ignored paths that the commands need, copied from the user's clone
 */
public record Harness(
    List<String> sourcePaths,
    List<String> carry,
    @JsonSetter(nulls = Nulls.AS_EMPTY) String build,
    @JsonSetter(nulls = Nulls.AS_EMPTY) String setup,
    @JsonSetter(nulls = Nulls.AS_EMPTY) String teardown,
    Tests acceptance,
    @JsonSetter(nulls = Nulls.SET) @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable Instrumented coverage,
    @JsonSetter(nulls = Nulls.SET) @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable Serve serve) {

  /** {@code output} is a report, or a folder of them; {@code pattern} matches the test files. */
  public record Tests(String run, String output, String pattern) {
    private static final Pattern BRACES = Pattern.compile("\\{([^{}]*)}");
    private static final int MOST_PATTERNS = 64;

    /** Test runners write {a,b} and ./, which .gitignore lacks. */
    public PathSet files() {
      return new PathSet(
          expanded(pattern.replaceFirst("^\\./", "/")).limit(MOST_PATTERNS).toList());
    }

    private static Stream<String> expanded(String glob) {
      var braces = BRACES.matcher(glob);
      return braces.find()
          ? Stream.of(braces.group(1).split(",", -1))
              .flatMap(choice ->
                  expanded(
                      glob.substring(0, braces.start()) + choice + glob.substring(braces.end())))
          : Stream.of(glob);
    }
  }

  public record Instrumented(String run, String output) {}

  /** {@code startup} is in milliseconds, as once measured: it is no deadline. */
  public record Serve(String run, String url, List<String> ready, long startup) {
    /** The addresses that answer once the server is up. */
    public List<String> probes() {
      return ready.isEmpty() ? List.of(url) : ready.stream().map(this::at).toList();
    }

    public String at(String path) {
      return url.replaceFirst("^(\\w+://[^/]*).*", "$1") + path;
    }
  }

  /** Whether {@code path} is under a source path, and is no test. */
  public Predicate<String> sources() {
    var tests = acceptance.files().rooted();
    var roots = sourcePaths.stream().map(root -> FileKind.resolve("", root)).toList();
    return path ->
        !tests.test(path)
            && roots.stream()
                .anyMatch(root -> root.isEmpty() || (path + "/").startsWith(root + "/"));
  }

  public Harness carrying(List<String> paths) {
    return new Harness(sourcePaths, paths, build, setup, teardown, acceptance, coverage, serve);
  }

  public Harness serving(Serve other) {
    return new Harness(sourcePaths, carry, build, setup, teardown, acceptance, coverage, other);
  }
}
