package dev.gauntlet.acceptance.suite;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.acceptance.contract.Harness;
import dev.gauntlet.checks.sandbox.Run;
import dev.gauntlet.checks.sandbox.Sandbox;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Starts a specification's server, and asks its addresses from inside the same sandbox. */
public final class Probes {
  /** The status where the machine is at fault, not the server. */
  static final int HOST_AT_FAULT = 204;

  /** Written once the server is ready. */
  static final String READY = ".gauntlet-ready";

  private static final Pattern NANOSECONDS =
      Pattern.compile("(\\d{10})(\\d{3})?\\S* (\\d{10})(\\d{3})?\\S*\\s*");

  private Probes() {}

  /** Passes if every probe and then each of {@code addresses} answers. */
  public static Run run(Stage stage, List<String> addresses) {
    // Without a sandbox, the pause lets the watcher see the server, so that it can end it.
    var ask =
        """
        sleep 0.3
        for address in %s; do
          answers "$address" || { echo "$address does not answer, or answers with a server error."; exit 1; }
        done
        """
            .formatted(words(addresses));
    return stage.run(start(stage.harness()) + ask, READY, true);
  }

  /**
   * A script that leaves the server running, and ready. An address answers with any status below
   * 500: a page that is yet to be built gives 404.
   */
  static String start(Harness harness) {
    var serve = requireNonNull(harness.serve());
    return """
    command -v curl >/dev/null || { echo 'curl is not installed. Install it, as with "apt-get install curl".'; exit %5$d; }
    status() { curl -q -s -g --noproxy '*' -o /dev/null -m 15 -w '%%{http_code}' "$1"; }
    answers() { case $(status "$1") in [1-4]??) ;; *) false ;; esac; }
    [ "$(status %1$s)" = 000 ] || { echo 'Another program already answers at' %1$s; exit %5$d; }
    end=$(($(date +%%s) + 60)); began=$(date +%%s%%N)
    %2$s &
    server=$!
    for address in %3$s; do
      until answers "$address" && answers "$address"; do
        kill -0 $server 2>/dev/null || { echo 'The server ended before it answered. It must stay in the foreground.'; exit 1; }
        [ "$(date +%%s)" -lt $end ] || { echo "$address did not answer within a minute."; exit 1; }
        sleep 0.1
      done
    done
    echo "$began $(date +%%s%%N)" > %4$s
    """
        .formatted(
            Sandbox.quoted(serve.url()),
            Stage.shell(serve.run()),
            words(serve.probes()),
            READY,
            HOST_AT_FAULT);
  }

  /** How long the server took in the last run. Where date knows no %N, it is in whole seconds. */
  public static long startupMillis(Stage stage) {
    var times = NANOSECONDS.matcher(stage.text(READY));
    return times.matches() ? millis(times, 3) - millis(times, 1) : 0;
  }

  private static long millis(Matcher times, int group) {
    return Long.parseLong(times.group(group) + requireNonNullElse(times.group(group + 1), "000"));
  }

  private static String words(List<String> addresses) {
    return addresses.stream().map(Sandbox::quoted).collect(joining(" "));
  }
}
