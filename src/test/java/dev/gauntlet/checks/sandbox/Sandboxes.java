package dev.gauntlet.checks.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import java.util.HashMap;
import java.util.Map;

/** The real sandbox, for tests. */
public final class Sandboxes {
  private Sandboxes() {}

  /** Skips the test where bubblewrap does not work; under CI that is a failure. */
  public static Sandbox real(Map<String, String> variables) {
    var all = new HashMap<>(Map.of("PATH", System.getenv("PATH")));
    all.putAll(variables);
    var environment = new Environment(all);
    var sandbox = Sandbox.of(OperatorSettings.from(environment), environment);
    var why = sandbox.whyUnavailable();
    if ("true".equals(System.getenv("CI"))) {
      assertThat(why).isEmpty();
    }
    assumeTrue(why.isEmpty(), () -> why.orElseThrow());
    return sandbox;
  }

  public static Sandbox real() {
    return real(Map.of());
  }
}
