package dev.gauntlet.cli;

import dev.gauntlet.app.Trail;
import dev.gauntlet.github.GitHubException;
import dev.gauntlet.secrets.Secrets;
import java.net.SocketException;
import java.nio.file.FileSystemException;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.BasicMDCAdapter;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/**
 * The server's log, through which the libraries write too. Each entry is one masked line with its
 * deliveries, which the threads of a review inherit.
 */
public final class ServerLog implements SLF4JServiceProvider {
  private static final int MOST_CAUSES = 8;

  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+");

  private final MDCAdapter context = new BasicMDCAdapter();
  private final IMarkerFactory markers = new BasicMarkerFactory();

  /** Takes effect only before the first logger is made. */
  static void install() {
    System.setProperty("slf4j.provider", ServerLog.class.getName());
    System.setProperty("slf4j.internal.verbosity", "WARN");
    Thread.setDefaultUncaughtExceptionHandler(
        (_, e) -> LoggerFactory.getLogger(ServerLog.class).error("A thread died", e));
  }

  static String entry(
      Level level, String logger, String deliveries, String message, @Nullable Throwable failure) {
    var entry =
        new StringBuilder(
            line(
                "%s %s %s%s - %s"
                    .formatted(
                        Instant.now().truncatedTo(ChronoUnit.SECONDS),
                        level,
                        logger.substring(logger.lastIndexOf('.') + 1),
                        deliveries.isEmpty() ? "" : " delivery=" + deliveries,
                        message)));
    Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .limit(MOST_CAUSES)
        .forEach(cause -> {
          entry.append("  caused by ").append(line(describe(cause)));
          Stream.of(cause.getStackTrace())
              .forEach(frame -> entry.append("\tat ").append(frame).append('\n'));
        });
    return entry.toString();
  }

  private static String line(String text) {
    return UNPRINTABLE.matcher(Secrets.mask(text)).replaceAll(" ") + "\n";
  }

  /** A parser's or a query's message quotes its input. Only those that cannot are kept. */
  private static String describe(Throwable failure) {
    return switch (failure) {
      case GitHubException _,
          SQLException _,
          FileSystemException _,
          SocketException _,
          NullPointerException _,
          VirtualMachineError _,
          LinkageError _ ->
          failure.toString();
      default -> failure.getClass().getName();
    };
  }

  @Override
  public ILoggerFactory getLoggerFactory() {
    return Lines::new;
  }

  @Override
  public IMarkerFactory getMarkerFactory() {
    return markers;
  }

  @Override
  public MDCAdapter getMDCAdapter() {
    return context;
  }

  @Override
  public String getRequestedApiVersion() {
    return "2.0.99";
  }

  @Override
  public void initialize() {}

  private static final class Lines extends LegacyAbstractLogger {
    Lines(String name) {
      this.name = name;
    }

    @Override
    protected void handleNormalizedLoggingCall(
        Level level,
        @Nullable Marker marker,
        String pattern,
        Object[] arguments,
        @Nullable Throwable failure) {
      System.err.print(
          entry(
              level,
              name,
              Trail.current(),
              MessageFormatter.basicArrayFormat(pattern, arguments),
              failure));
    }

    @Override
    protected String getFullyQualifiedCallerName() {
      return name;
    }

    @Override
    public boolean isTraceEnabled() {
      return false;
    }

    @Override
    public boolean isDebugEnabled() {
      return false;
    }

    @Override
    public boolean isInfoEnabled() {
      return name.startsWith("dev.gauntlet.");
    }

    @Override
    public boolean isWarnEnabled() {
      return !name.startsWith("org.eclipse.jgit.");
    }

    @Override
    public boolean isErrorEnabled() {
      return isWarnEnabled();
    }
  }
}
