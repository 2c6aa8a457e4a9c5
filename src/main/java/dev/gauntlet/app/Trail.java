package dev.gauntlet.app;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.store.Request;
import java.util.List;
import java.util.stream.IntStream;
import org.slf4j.MDC;

/** Puts the ids of deliveries on all that is logged until it is closed. */
public final class Trail {
  private static final String KEY = "delivery";
  private static final int MOST = 5;

  private Trail() {}

  /** For a request that goes on with the work of this thread. */
  public static String current() {
    return requireNonNullElse(MDC.get(KEY), "");
  }

  public static MDC.MDCCloseable of(List<Request<Cause>> requests) {
    var ids =
        requests.stream().map(Request::delivery).filter(id -> !id.isEmpty()).distinct().toList();
    // The first began the work, and the newest say what it has become.
    var shown =
        IntStream.range(0, ids.size())
            .filter(i -> i == 0 || i > ids.size() - MOST)
            .mapToObj(ids::get)
            .collect(joining(","));
    return MDC.putCloseable(KEY, shown);
  }
}
