package dev.gauntlet.fake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** Outside files and servers that {@code .ci/run} installs for the tests. */
public final class Installed {
  private Installed() {}

  /** Without {@code variable}, the test is skipped; in CI it fails. */
  public static String named(String variable, String what) {
    var value = System.getenv(variable);
    var reason = "Set " + variable + " to " + what;
    if ("true".equals(System.getenv("CI"))) {
      assertThat(value).as(reason).isNotNull();
    }
    assumeTrue(value != null, reason);
    return value;
  }

  public static Path at(String variable, String what) {
    return Path.of(named(variable, what));
  }
}
