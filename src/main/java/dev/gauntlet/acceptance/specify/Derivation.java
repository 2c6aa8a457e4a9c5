package dev.gauntlet.acceptance.specify;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.acceptance.contract.Harness;
import dev.gauntlet.model.AnswerFormat;
import dev.gauntlet.review.context.Lookup;
import dev.gauntlet.review.procedure.Prompts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A model's reading of how the project is tested and served. Only the proof decides whether it
 * stands.
 */
record Derivation(
    List<String> sourcePaths,
    @Nullable String build,
    @Nullable String setup,
    @Nullable String teardown,
    Harness.@Nullable Tests acceptance,
    Harness.@Nullable Instrumented coverage,
    @Nullable Server serve,
    @Nullable List<Lookup> lookups)
    implements Adviser.Advice {
  static final AnswerFormat<Derivation> FORMAT =
      AnswerFormat.of("harness", Prompts.schema("spec/harness.json"), Derivation.class);

  record Server(String run, String url, List<String> ready) {}

  Harness harness(List<String> carry) {
    return new Harness(
        sourcePaths,
        carry,
        requireNonNullElse(build, ""),
        requireNonNullElse(setup, ""),
        requireNonNullElse(teardown, ""),
        requireNonNullElse(acceptance, new Harness.Tests("", "", "")),
        coverage,
        serve == null ? null : new Harness.Serve(serve.run, serve.url, serve.ready, 0));
  }
}
