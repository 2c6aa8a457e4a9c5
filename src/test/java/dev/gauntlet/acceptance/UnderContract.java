package dev.gauntlet.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gauntlet.cli.Invocation;
import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Acceptance;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A small project with a test script, and a user who runs accept or loop in it. */
@Timeout(120)
abstract class UnderContract {
  static final String CONTRACT =
      """
      criteria:
        - {id: R1, outcome: The answer is 42, run: sh test.sh}
      protected: [test.sh]
      """;

  @AutoClose final FakeModel model = new FakeModel();
  final Map<String, String> variables = new HashMap<>(Map.of("PATH", System.getenv("PATH")));
  @TempDir Path scratch;
  ScratchRepository repository;

  @BeforeEach
  void createProject() {
    variables.put("GAUNTLET_DATA", scratch.resolve("data").toString());
    repository =
        ScratchRepository.in(scratch.resolve("shop"))
            .write("answer", "0\n")
            .write("test.sh", "echo \"got $(cat answer)\"; grep -qx 42 answer\n")
            .branch();
    contract(CONTRACT);
  }

  void contract(String yaml) {
    new ScratchRepository(scratch).write("contract.yml", yaml);
  }

  Invocation run(String verb, String... options) {
    return Invocation.of(
        repository.folder(),
        variables,
        Stream.concat(Stream.of(verb, "../contract.yml"), Stream.of(options))
            .toArray(String[]::new));
  }

  Acceptance judged(String verb, String... options) {
    var run =
        run(
            verb,
            Stream.concat(Stream.of("--format=json", "--no-sandbox"), Stream.of(options))
                .toArray(String[]::new));
    var acceptance = parse(run);
    assertThat(run.status())
        .isEqualTo(Map.of("Verified", 0, "Blocked", 3).getOrDefault(acceptance.status().word(), 1));
    return acceptance;
  }

  static Acceptance parse(Invocation run) {
    assertThat(run.out()).as(run.err()).isNotEmpty();
    try {
      return new ObjectMapper().readValue(run.out(), Acceptance.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> results(Acceptance acceptance) {
    return acceptance.criteria().stream()
        .map(ruling -> ruling.id() + " " + ruling.result().word())
        .toList();
  }

  void criticSays(String id, String status, String... evidence) {
    variables.putAll(model.settings());
    model.answer(_ ->
        Reply.json(
            Map.of(
                "criteria",
                List.of(Map.of("id", id, "status", status, "evidence", List.of(evidence))))));
  }
}
