package dev.gauntlet.code;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static org.treesitter.TSInputEncoding.TSInputEncodingUTF8;

import dev.gauntlet.process.Lazy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.treesitter.TSLanguage;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSQuery;
import org.treesitter.TSQueryCursor;
import org.treesitter.TSQueryMatch;

/** Runs one language's native parser and query, within limits. */
final class Grammar {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(3);
  private static final int MOST_OPEN_MATCHES = 256;
  private static final int CHUNK_BYTES = 32 * 1024;

  // The binding's callbacks hold on to the operating system's thread, which a virtual thread may
  // leave; and native code would keep other virtual threads from their carrier.
  private static final Executor THREADS =
      Executors.newCachedThreadPool(
          Thread.ofPlatform().name("parser").daemon().stackSize(64L << 20).factory());
  private static final Semaphore PROCESSORS =
      new Semaphore(Runtime.getRuntime().availableProcessors());

  // Not captured by the callbacks: the binding never releases the one that a query is given.
  private static final ScopedValue<Long> DEADLINE = ScopedValue.newInstance();

  private record Query(TSQuery compiled, List<Role> roles) {}

  private final LanguageFile file;
  private final Lazy<TSLanguage> language;
  private final Lazy<Query> query;

  Grammar(LanguageFile file) {
    this.file = file;
    language = new Lazy<>(() -> NativeLibraries.grammar(file.grammar()));
    query = new Lazy<>(this::compile);
  }

  /** Like {@link #read(Source, Function)}, with what the language's query finds in the tree. */
  <T> Optional<T> read(Source source, BiFunction<TSNode, List<Match>, T> reader) {
    if (refuses(source)) {
      return Optional.empty();
    }
    var ready = query.get();
    return parse(source, root -> reader.apply(root, run(ready, source, root)));
  }

  /**
   * What {@code reader} makes of the tree, which lives only as long as that call; empty when the
   * source is past the limits. The reader should give up when {@link #isLate} turns true.
   */
  <T> Optional<T> read(Source source, Function<TSNode, T> reader) {
    return refuses(source) ? Optional.empty() : parse(source, reader);
  }

  static boolean isLate() {
    return System.nanoTime() - DEADLINE.get() > 0;
  }

  boolean refuses(Source source) {
    return source.isHugeOrMinified()
        || file.refused().stream().anyMatch(it -> it.appliesTo(source.text()));
  }

  private <T> Optional<T> parse(Source source, Function<TSNode, T> reader) {
    var loaded = language.get();
    PROCESSORS.acquireUninterruptibly();
    try {

      var inTime = ScopedValue.where(DEADLINE, System.nanoTime() + TIME_LIMIT.toNanos());
      return CompletableFuture.supplyAsync(
              () -> inTime.call(() -> parse(loaded, source, reader)), THREADS)
          .completeOnTimeout(Optional.empty(), TIME_LIMIT.toNanos(), NANOSECONDS)
          .join();
    } finally {
      PROCESSORS.release();
    }
  }

  private static <T> Optional<T> parse(
      TSLanguage language, Source source, Function<TSNode, T> reader) {

    try (var parser = new TSParser()) {
      parser.setLanguage(language);
      try (var tree =
          parser.parseWithOptions(
              new byte[CHUNK_BYTES],
              null,
              // A scanner reports no progress, so only the end of the text can stop it.
              (buffer, offset, _) -> isLate() ? 0 : source.read(buffer, offset),
              TSInputEncodingUTF8,
              _ -> isLate())) {
        return Optional.ofNullable(tree)
            .map(it -> reader.apply(it.getRootNode()))
            .filter(_ -> !isLate());
      }
    }
  }

  private Query compile() {
    var compiled = new TSQuery(language.get(), file.query());
    var captures = IntStream.range(0, compiled.getCaptureCount());
    return new Query(
        compiled, captures.mapToObj(compiled::getCaptureNameForId).map(Role::of).toList());
  }

  private static List<Match> run(Query query, Source source, TSNode root) {
    var matches = new ArrayList<Match>();
    try (var cursor = new TSQueryCursor()) {
      cursor.setMatchLimit(MOST_OPEN_MATCHES);
      cursor.execWithOptions(query.compiled(), root, source.text(), _ -> isLate());
      var match = new TSQueryMatch();
      while (!isLate() && cursor.nextMatch(match)) {
        var captures = new EnumMap<Role, Span>(Role.class);
        for (var capture : match.getCaptures()) {
          captures.put(query.roles().get(capture.getIndex()), Span.of(capture.getNode()));
        }
        matches.add(new Match(match.getPatternIndex(), captures));
      }
    }
    return matches;
  }
}
