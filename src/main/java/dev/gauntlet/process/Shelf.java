package dev.gauntlet.process;

import java.io.File;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Folders of which only the recent are kept. Files may come and go while it looks. */
public final class Shelf {
  private Shelf() {}

  /** Empty where there is no such folder. */
  public static Stream<File> entries(File folder) {
    return Stream.ofNullable(folder.listFiles()).flatMap(Arrays::stream);
  }

  /**
   * Offers to {@code delete} those last changed before {@code since}, then the oldest until the
   * rest fit. It answers whether it did.
   */
  public static void prune(
      Stream<File> folders, Instant since, long mostBytes, Predicate<File> delete) {
    record Stock(File folder, long changedAt, long bytes) {}
    var oldestFirst =
        folders
            .map(folder -> new Stock(folder, folder.lastModified(), bytesIn(folder)))
            .sorted(Comparator.comparingLong(Stock::changedAt))
            .toList();
    var bytes = oldestFirst.stream().mapToLong(Stock::bytes).sum();
    for (var stock : oldestFirst) {
      if ((bytes > mostBytes || stock.changedAt < since.toEpochMilli())
          && delete.test(stock.folder)) {
        bytes -= stock.bytes;
      }
    }
  }

  private static long bytesIn(File file) {
    return file.isDirectory() ? entries(file).mapToLong(Shelf::bytesIn).sum() : file.length();
  }
}
