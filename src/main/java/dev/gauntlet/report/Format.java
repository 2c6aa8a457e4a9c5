package dev.gauntlet.report;

import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Result;

/**
 * A form of the command line's output. The class {@code NameFormat} in this package is {@code
 * --format name}, and needs no other mention: {@link Formats} finds it.
 */
public interface Format {
  /** The name of its file under {@code --out}. */
  String file();

  String of(Result result);

  default String of(Acceptance acceptance) {
    return of(Result.of(acceptance));
  }
}
