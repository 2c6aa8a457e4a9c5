package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.report.Json;
import dev.gauntlet.report.ResultSchema;
import dev.gauntlet.result.Result;
import dev.gauntlet.settings.Environment;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.ToIntFunction;

/** One run of the command line, in this process. */
public record Invocation(int status, String out, String err) {

  public static Invocation of(Path folder, Map<String, String> variables, String... arguments) {
    return of(folder, variables, shell -> Main.run(shell, arguments));
  }

  public static Invocation of(
      Path folder, Map<String, String> variables, ToIntFunction<Shell> program) {
    var out = new StringWriter();
    var err = new StringWriter();
    var status =
        program.applyAsInt(
            new Shell(
                new Environment(variables),
                folder,
                new PrintWriter(out, true),
                new PrintWriter(err, true)));
    return new Invocation(status, out.toString(), err.toString());
  }

  /** The output of {@code --format json}, which must be valid against the published schema. */
  public Result result() {
    assertThat(out).as(err).isNotEmpty();
    ResultSchema.assertValid(out);
    return Json.parse(out);
  }
}
