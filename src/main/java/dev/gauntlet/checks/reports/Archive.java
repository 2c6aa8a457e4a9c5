package dev.gauntlet.checks.reports;

import dev.gauntlet.git.FileKind;
import dev.gauntlet.result.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Finds the files in downloaded archives that may be reports. No entry is ever written to disk, so
 * no name can lead anywhere. One instance has one allowance of unzipped bytes for all it reads.
 */
public final class Archive {
  private static final int MOST_ENTRIES = 10_000;
  private static final long MOST_BYTES = 200_000_000;
  private static final byte[] ZIP = {'P', 'K'};
  private static final Set<String> ENDINGS =
      Set.of(
          "xml", "json", "sarif", "info", "lcov", "dat", "out", "cov", "coverprofile", "txt", "");

  /** A server reviews many changes at once, and a report takes many times its size to parse. */
  private static final Semaphore PARSING = new Semaphore(2);

  private long bytesLeft = MOST_BYTES;

  /** {@code problems} is told of each file that cannot be used, also by {@code reader}. */
  public void read(
      String name, Path file, Consumer<ReportFile> reader, Consumer<ReportException> problems) {
    PARSING.acquireUninterruptibly();
    try (var in = Files.newInputStream(file)) {
      if (Arrays.equals(in.readNBytes(ZIP.length), ZIP)) {
        unzip(name, file, reader, problems);
      } else {
        reader.accept(ReportFile.read(name, file));
      }
    } catch (IOException | IllegalArgumentException e) {
      problems.accept(new ReportException(name, "is no sound zip file: " + e.getMessage()));
    } catch (ReportException e) {
      problems.accept(e);
    } finally {
      PARSING.release();
    }
  }

  private void unzip(
      String name, Path file, Consumer<ReportFile> reader, Consumer<ReportException> problems)
      throws IOException {
    try (var zip = new ZipFile(file.toFile())) {
      var entries = zip.stream().filter(Archive::mayBeReport).limit(MOST_ENTRIES + 1).toList();
      if (entries.size() > MOST_ENTRIES) {
        throw new ReportException(
            name,
            "holds over %s. Upload the reports by themselves."
                .formatted(Wording.count(MOST_ENTRIES, "file")));
      }
      for (var entry : entries) {
        if (bytesLeft <= 0) {
          throw new ReportException(
              name,
              "was not read to its end: the artifacts unzip to over %d MB."
                  .formatted(MOST_BYTES / 1_000_000));
        }
        // The size that an entry states may be a lie, so what comes out of it is counted.
        try (var in = zip.getInputStream(entry)) {
          var bytes = in.readNBytes(ReportFile.MOST_BYTES + 1);
          bytesLeft -= bytes.length;
          reader.accept(ReportFile.of(Wording.clip(name + "/" + entry.getName(), 300), bytes));
        } catch (ReportException e) {
          problems.accept(e);
        }
      }
    }
  }

  private static boolean mayBeReport(ZipEntry entry) {
    return !entry.isDirectory()
        && ENDINGS.contains(FileKind.ending(entry.getName()).toLowerCase(Locale.ROOT));
  }
}
