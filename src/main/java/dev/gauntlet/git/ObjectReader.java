package dev.gauntlet.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads objects through one long-lived {@code git cat-file}. Safe for several threads. */
final class ObjectReader implements AutoCloseable {
  /** Of a larger file, only this much is kept. */
  static final int MOST_BYTES = 32_000_000;

  private static final int SAMPLE_BYTES = 8_000;
  private static final Pattern HEADER = Pattern.compile("[0-9a-f]+ (\\w+) (\\d+)");

  /** An object, or the first bytes of one that is too large. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
  record Stored(String type, long size, byte[] bytes) {
    static final Stored NOTHING = new Stored("blob", 0, new byte[0]);

    boolean isWhole() {
      return bytes.length == size;
    }

    /** Whether the start has a NUL, and more control bytes than text with a stray one has. */
    boolean looksBinary() {
      var length = Math.min(bytes.length, SAMPLE_BYTES);
      var hasNul = false;
      var controls = 0;
      for (var i = 0; i < length; i++) {
        hasNul |= bytes[i] == 0;
        controls += bytes[i] >= 0 && bytes[i] < '\t' ? 1 : 0;
      }
      return hasNul
          && controls > 1
          && controls * 100 > length
          && !(bytes[0] == '#' && bytes[1] == '!');
    }
  }

  private final Process process;
  private final InputStream answers;

  ObjectReader(Git git) {
    try {
      process = git.command(List.of("cat-file", "--batch")).start();
    } catch (IOException e) {
      throw new GitException("git could not be run: " + e.getMessage());
    }
    answers = process.getInputStream();
  }

  /** {@code name} is an object id, or {@code TREE:PATH} on one line. */
  synchronized Optional<Stored> read(String name) {
    try {
      var header = ask(name);
      if (!header.matches()) {
        return Optional.empty();
      }
      var size = Long.parseLong(header.group(2));
      var bytes = answers.readNBytes(size > MOST_BYTES ? SAMPLE_BYTES : (int) size);
      answers.skipNBytes(size - bytes.length + 1);
      return Optional.of(new Stored(header.group(1), size, bytes));
    } catch (IOException e) {
      throw new GitException(
          "git stopped while reading " + name + "; the repository may be damaged");
    }
  }

  /** The whole of an object, however large. */
  synchronized void copy(String id, OutputStream out) throws IOException {
    var header = ask(id);
    if (!header.matches()) {
      throw new IOException("the repository lacks the object " + id);
    }
    var left = Long.parseLong(header.group(2));
    try {
      while (left > 0) {
        var bytes = answers.readNBytes((int) Math.min(left, 1 << 20));
        if (bytes.length == 0) {
          throw new EOFException();
        }
        left -= bytes.length;
        out.write(bytes);
      }
    } finally {
      answers.skipNBytes(left + 1);
    }
  }

  private Matcher ask(String name) throws IOException {
    process.getOutputStream().write((name + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
    return HEADER.matcher(readLine());
  }

  private String readLine() throws IOException {
    var line = new ByteArrayOutputStream();
    for (var next = answers.read(); next != '\n'; next = answers.read()) {
      if (next < 0) {
        throw new EOFException();
      }
      line.write(next);
    }
    return line.toString(UTF_8);
  }

  @Override
  public void close() {
    process.destroy();
  }
}
