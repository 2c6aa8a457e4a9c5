package dev.gauntlet.browser;

import dev.gauntlet.result.Preview;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/**
 * How a walk went. Its text is masked; its screenshots cannot be.
 *
 * @param notes the reason for the result
 * @param steps what was done and seen, in order; empty if no page was opened
 * @param refused the origins that pages asked for and may not reach
 * @param screenshots one PNG in Base64 for each time that the guide was asked
 * @param concluded whether the guide saw it to its end, so that another try would tell no more
 */
public record Walk(
    Preview.Outcome result,
    String notes,
    List<String> steps,
    List<String> consoleErrors,
    List<String> refused,
    List<String> screenshots,
    boolean concluded) {
  /** Writes the screenshots to {@code folder}, and gives their files. */
  public List<Path> saveScreenshots(Path folder) throws IOException {
    var files = new ArrayList<Path>();
    for (var screenshot : screenshots) {
      var file = Files.createDirectories(folder).resolve(files.size() + 1 + ".png");
      files.add(Files.write(file, Base64.getDecoder().decode(screenshot)));
    }
    return files;
  }
}
