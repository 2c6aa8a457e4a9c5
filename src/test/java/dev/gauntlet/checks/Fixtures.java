package dev.gauntlet.checks;

import dev.gauntlet.checks.reports.ReportFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reports that real tools wrote on the small programs in {@code test-fixtures/reports/shop}. */
public final class Fixtures {
  public static final Path FOLDER = Path.of("test-fixtures/reports").toAbsolutePath();

  private Fixtures() {}

  public static ReportFile report(String name) {
    return ReportFile.read(name, FOLDER.resolve(name));
  }

  public static String text(String name) {
    try {
      return Files.readString(FOLDER.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The programs, by path. */
  public static Map<String, String> shop() {
    return Stream.of(
            "web/src/price.js",
            "api/shop/price.py",
            "api/shop/__init__.py",
            "gate/price/price.go",
            "rails/lib/price.rb",
            "jvm/src/main/java/shop/Price.java")
        .collect(Collectors.toMap(path -> path, path -> text("shop/" + path)));
  }
}
