package dev.gauntlet.review;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.cli.Invocation;
import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Scope;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A real repository and a scripted model, reviewed through the command line. */
abstract class Scenario {
  static final String CART = "src/Cart.java";
  static final String BUG = "return items.get(0).price();";

  @AutoClose final FakeModel model = new FakeModel();
  final Map<String, String> variables = new HashMap<>(model.settings());
  ScratchRepository repository;
  private Path scratch;

  @BeforeEach
  void createRepository(@TempDir Path folder) {
    scratch = folder;
    variables.put("GAUNTLET_DATA", folder.resolve("data").toString());
    repository = ScratchRepository.in(folder.resolve("repository"));
    model.answer(Answers.raising());
  }

  /** A change that puts {@link #BUG} on line 5 of {@link #CART}. */
  void changeCart() {
    repository.write(CART, cart("return sum(items);")).branch().write(CART, cart(BUG));
  }

  static String cart(String statement) {
    return """
    class Cart {
      List<Item> items = new ArrayList<>();

      int total() {
        %s
      }
    }
    """
        .formatted(statement);
  }

  void operatorSets(String yaml) {
    new ScratchRepository(scratch).write("operator.yml", yaml);
    variables.put("GAUNTLET_CONFIG", scratch.resolve("operator.yml").toString());
  }

  Invocation run(String... options) {
    return Invocation.of(
        repository.folder(),
        variables,
        Stream.concat(Stream.of("review", "--base", "main"), Stream.of(options))
            .toArray(String[]::new));
  }

  Result review(String... options) {
    return run(Stream.concat(Stream.of("--format", "json"), Stream.of(options))
            .toArray(String[]::new))
        .result();
  }

  /** All that reached the model. */
  String prompts() {
    return model.calls().stream().map(call -> call.text()).collect(joining("\n"));
  }

  static List<String> excluded(Result result) {
    return result.scope().filesExcluded().stream().map(Scope.Entry::path).toList();
  }

  static List<String> paths(Result result, Coverage.Outcome outcome) {
    return result.coverage().stream()
        .filter(row -> row.outcome() == outcome)
        .map(Coverage::path)
        .toList();
  }

  static List<String> personas(Result result) {
    return result.scope().agents().stream().map(Scope.Agent::persona).toList();
  }

  /** Made at run time, so that no scanner finds a secret in this repository. */
  static String token(long seed) {
    var alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz23456789";
    return "ghp_"
        + new Random(seed)
            .ints(36, 0, alphabet.length())
            .mapToObj(i -> alphabet.substring(i, i + 1))
            .collect(joining());
  }

  static String lines(int count, String format) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(i -> format.replace("#", String.valueOf(i)) + "\n")
        .collect(joining());
  }
}
