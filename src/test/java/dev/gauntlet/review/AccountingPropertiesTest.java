package dev.gauntlet.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.cli.Invocation;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Call;
import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.git.GeneratedChange;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Scope;
import dev.gauntlet.result.Verdict;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class AccountingPropertiesTest {
  private static final List<String> FOLDERS =
      List.of("src/", "a/src/", "auth/", "vendor/", "private/");
  private static final List<String> OUTCOMES =
      List.of("clean", "clean", "finding", "skipped", "spot-checked");

  @Property(tries = 12, seed = "1", shrinking = ShrinkingMode.OFF)
  void everyChangedFileIsAccountedForOnceWhateverTheModelAnswers(@ForAll long seed)
      throws IOException {
    var random = new Random(seed);
    var before =
        new HashMap<>(Map.of(".github/gauntlet.yml", "ignore: [private/]\n".getBytes(UTF_8)));
    var after = new HashMap<>(before);
    for (var i = 0; i < 70; i++) {
      var path = any(FOLDERS, random) + i + ".conf";
      var text = Scenario.lines(5, "entry" + i + " = #");
      var old = (text + "oldName\n").getBytes(UTF_8);
      switch (random.nextInt(7)) {
        case 0 -> after.put(path, old);
        case 1 -> before.put(path, old);
        case 2 -> after.put(path, new byte[] {0, 0, 1, (byte) i});
        case 3 -> {
          before.put(path, old);
          after.put(any(FOLDERS, random) + "moved/" + i + ".conf", old);
        }
        default -> {
          before.put(path, old);
          after.put(
              path, (text + (random.nextBoolean() ? "newName" : "own" + i) + "\n").getBytes(UTF_8));
        }
      }
    }
    try (var change = new GeneratedChange(before, after);
        var model = new FakeModel()) {
      // Seeded by the files of the call, since calls arrive in any order.
      model.answer(call -> anyReply(call, new Random(seed + Answers.files(call).hashCode())));

      var variables = new HashMap<>(model.settings());
      variables.put("GAUNTLET_DATA", change.scratch.folder().resolve(".git/data").toString());
      var result =
          Invocation.of(
                  change.scratch.folder(), variables, "review", "main..change", "--format", "json")
              .result();

      var changed =
          change.scratch.git("diff", "-M", "--name-only", "main", "change").lines().toList();
      var scope = result.scope();
      assertThat(
              Stream.concat(
                  result.coverage().stream().map(Coverage::path),
                  Scenario.excluded(result).stream()))
          .containsExactlyInAnyOrderElementsOf(changed);
      assertThat(
              Stream.of(scope.filesIncluded(), scope.spotCheck().files(), scope.filesExcluded())
                  .flatMap(List::stream)
                  .map(Scope.Entry::path))
          .containsExactlyInAnyOrderElementsOf(changed);
      if (!result.coverage().stream().allMatch(Coverage::wasRead)) {
        assertThat(result.verdict()).isNotEqualTo(Verdict.APPROVE);
      }
    }
  }

  private static Reply anyReply(Call call, Random random) {
    return switch (random.nextInt(9)) {
      case 0 -> Reply.text("Looks good.");
      case 1 -> Reply.refusal();
      case 2 -> Reply.cutOff("{\"findings\": [");
      case 3 -> Answers.raising().apply(call);
      default -> Reply.json(carelessReading(call, random));
    };
  }

  /** Leaves rows out, repeats them, and speaks of files that it was not given. */
  private static ObjectNode carelessReading(Call call, Random random) {
    var paths =
        Stream.concat(Answers.files(call).stream(), Stream.of("Ghost.java", "private/1.conf", ""))
            .toList();
    var answer =
        Answers.reading(
            List.of(),
            Answers.finding(
                any(List.of("P1", "P3"), random), "Wrong", any(paths, random), "newName"));
    for (var i = 0; i < paths.size() * 2; i++) {
      answer
          .withArray("coverage")
          .addObject()
          .put("path", any(List.of("", "./", "b/"), random) + any(paths, random))
          .put("outcome", any(OUTCOMES, random));
    }
    return answer;
  }

  private static String any(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
