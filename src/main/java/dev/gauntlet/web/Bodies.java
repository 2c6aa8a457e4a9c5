package dev.gauntlet.web;

import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.ServiceUnavailableResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Holds the bodies of requests in flight within a fixed amount of memory. Bytes count as they
 * arrive, so to announce a large body takes no room from anyone.
 */
final class Bodies {
  /** GitHub sends nothing larger. */
  private static final int MOST_BYTES = 25 << 20;

  private static final int USUAL_BYTES = 256 << 10;
  private static final int CHUNK_BYTES = 64 << 10;

  /** Large bodies leave a part of the room to those of the usual size. */
  private static final long ROOM = 96 << 20;

  private static final long ROOM_FOR_LARGE = 64 << 20;

  private final AtomicLong held = new AtomicLong();

  /** {@code announced} is negative where the length is not known. Throws a 413 or a 503. */
  Body read(InputStream in, long announced) throws IOException {
    var body = new Body();
    try {
      body.fill(in, announced);
      return body;
    } catch (IOException | RuntimeException e) {
      body.close();
      throw e;
    }
  }

  final class Body implements AutoCloseable {
    private final List<byte[]> chunks = new ArrayList<>();
    private long size;

    private void fill(InputStream in, long announced) throws IOException {
      while (size != announced) {
        var wanted = (int) (announced < 0 ? CHUNK_BYTES : Math.min(CHUNK_BYTES, announced - size));
        var chunk = new byte[wanted];
        var count = in.readNBytes(chunk, 0, wanted);
        keep(count == wanted ? chunk : Arrays.copyOf(chunk, count));
        if (count < wanted) {
          return;
        }
      }
    }

    private void keep(byte[] chunk) {
      chunks.add(chunk);
      size += chunk.length;
      var total = held.addAndGet(chunk.length);
      if (size > MOST_BYTES) {
        throw new ContentTooLargeResponse("A webhook may have 25 MB at most.");
      }
      if (total > (size > USUAL_BYTES ? ROOM_FOR_LARGE : ROOM)) {
        throw new ServiceUnavailableResponse("Too many webhooks are arriving at once.");
      }
    }

    List<byte[]> chunks() {
      return chunks;
    }

    InputStream stream() {
      return new SequenceInputStream(
          Collections.enumeration(chunks.stream().map(ByteArrayInputStream::new).toList()));
    }

    @Override
    public void close() {
      held.addAndGet(-size);
    }
  }
}
