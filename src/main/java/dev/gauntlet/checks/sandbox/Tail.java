package dev.gauntlet.checks.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.secrets.Secrets;
import java.io.OutputStream;
import java.util.regex.Pattern;

/** The last bytes written to it, and how many there were in all. */
final class Tail extends OutputStream {
  private static final Pattern CONTROLS =
      Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]|[\\p{Cntrl}&&[^\\n\\t]]");

  private final byte[] ring = new byte[1 << 17];
  private long count;

  @Override
  public synchronized void write(int next) {
    ring[(int) (count++ % ring.length)] = (byte) next;
  }

  @Override
  public synchronized void write(byte[] bytes, int from, int length) {
    for (var i = from; i < from + length; i++) {
      ring[(int) (count++ % ring.length)] = bytes[i];
    }
  }

  synchronized long count() {
    return count;
  }

  /** Masked. Twice as much is kept as is given, so that the cut cannot hide a secret's start. */
  synchronized String text() {
    var bytes = new byte[(int) Math.min(count, ring.length)];
    for (var i = 0; i < bytes.length; i++) {
      bytes[i] = ring[(int) ((count - bytes.length + i) % ring.length)];
    }
    var text = Secrets.mask(CONTROLS.matcher(new String(bytes, UTF_8)).replaceAll(""));
    return (count > ring.length ? text.substring(text.length() / 2) : text).stripTrailing();
  }
}
