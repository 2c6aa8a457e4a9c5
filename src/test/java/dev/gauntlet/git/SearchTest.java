package dev.gauntlet.git;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.ScratchRepository;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
  @TempDir Path folder;

  @Test
  void findsExactlyTheWordsHoweverManyAndHoweverTheyBegin() {
    var random = new Random(3);
    var all =
        Stream.generate(() ->
                random
                    .ints(1 + random.nextInt(20), 0, 4)
                    .mapToObj(i -> "ab_C".substring(i, i + 1))
                    .collect(joining()))
            .distinct()
            .limit(8_000)
            .toList();
    var wanted = new TreeSet<>(all.subList(0, 4_000));
    var scratch =
        ScratchRepository.in(folder).write("a.py", String.join("\n", all)).commit("Words");
    var passes = new ArrayList<Search.Found>();

    try (var repository = new Repository(Git.in(scratch.folder()), () -> {})) {
      repository.search("HEAD").words(wanted, List.of("py"), passes::add);
    }

    assertThat(passes).hasSizeGreaterThan(1);
    assertThat(
            passes.stream()
                .flatMap(pass -> pass.hits().stream())
                .map(Search.Hit::text)
                .sorted()
                .toList())
        .isEqualTo(List.copyOf(wanted));
  }
}
