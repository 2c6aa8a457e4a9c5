package dev.gauntlet.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.checks.sandbox.Sandboxes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The real browser, for tests. */
public final class Browsers {
  private Browsers() {}

  /** A sandbox that Chromium runs in. Without one the test is skipped; under CI it fails. */
  public static Sandbox sandbox() {
    for (var program : List.of("chromium", "socat")) {
      assumeTrue(
          "true".equals(System.getenv("CI"))
              || Stream.of(System.getenv("PATH").split(":"))
                  .anyMatch(folder -> Files.isExecutable(Path.of(folder, program))),
          program + " is not installed");
    }
    return Sandboxes.real();
  }

  /**
   * The number that {@code page} gives the control with this label, such as {@code button "Add"}.
   */
  public static int control(String page, String label) {
    var number = Pattern.compile("\\[(\\d+)] " + Pattern.quote(label)).matcher(page);
    assertThat(number.find()).as("%s in %s", label, page).isTrue();
    return Integer.parseInt(number.group(1));
  }
}
