package dev.gauntlet.model;

import static dev.gauntlet.model.Failure.REFUSED;
import static dev.gauntlet.model.Failure.REJECTED;
import static dev.gauntlet.model.Failure.TOO_LONG;
import static dev.gauntlet.model.Failure.UNAVAILABLE;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.model.Fault.Remedy;
import dev.gauntlet.settings.Route;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.regex.Pattern;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLPeerUnverifiedException;
import okhttp3.Headers;

/** Tells from what a server or the network did which fault it is, and whether to try again. */
final class Diagnosis {
  private static final Pattern OVERFLOW =
      anyOf(
          "prompt is too long",
          "context_length_exceeded",
          "maximum context length",
          "exceeds? (the )?context (limit|window)",
          "exceeds the available context size",
          "exceeds the maximum number of tokens allowed",
          "longer than the context length");
  private static final Pattern NO_CREDIT =
      anyOf("insufficient_quota", "billing_error", "credit balance is too low");
  private static final Pattern FILTERED = anyOf("content_filter", "moderation");

  /** Gemini answers a wrong key with 400. */
  private static final Pattern WRONG_KEY = anyOf("API key not valid", "pass a valid API key");

  private final Route route;
  private final Causes causes;

  Diagnosis(Route route) {
    this.route = route;
    this.causes = new Causes(route);
  }

  Fault ofResponse(int status, Headers headers, String body) {
    var json = Json.orMissing(body);
    var complaint =
        json.isMissingNode()
            ? new Complaint(body.contains("<") ? "" : body, "")
            : Complaint.in(json.isArray() ? json.path(0) : json);
    return of(status, headers, complaint, " (HTTP " + status + ")");
  }

  /** For an error that came after the status 200, in the body or as an event. */
  Fault ofLateError(JsonNode document) {
    int status = document.at("/error/code").asInt();
    var complaint = Complaint.in(document);
    return status >= 400 && status < 600
        ? of(status, Headers.EMPTY, complaint, " (error " + status + ")")
        : of(500, Headers.EMPTY, complaint, "");
  }

  /** An exception's own message is never quoted, since it names the address. */
  Fault ofNetwork(IOException e) {
    return switch (e) {
      case SocketTimeoutException _ -> unreachable("connecting timed out", Remedy.RETRY_ONCE);
      case UnknownHostException _ -> unreachable("unknown host", Remedy.RETRY_ONCE);
      case ConnectException _ -> unreachable("no connection", Remedy.RETRY_ONCE);
      case SSLHandshakeException _, SSLPeerUnverifiedException _ ->
          unreachable("TLS failed", Remedy.RETRY);
      default -> brokenOff();
    };
  }

  Fault timedOut() {
    var event = "did not answer within %d s".formatted(route.timeout().toSeconds());
    return new Fault(UNAVAILABLE, causes.of(event), Remedy.RETRY_ONCE);
  }

  Fault brokenOff() {
    return new Fault(UNAVAILABLE, causes.of("broke off before it had answered"), Remedy.RETRY);
  }

  Fault noAnswer() {
    return new Fault(
        UNAVAILABLE,
        causes.of("sent a response with no answer in it") + causes.checkUrl(),
        Remedy.RETRY);
  }

  Fault noStream() {
    return new Fault(REJECTED, causes.of("does not stream"), Remedy.ASK_UNSTREAMED);
  }

  Fault webPage() {
    return rejected(causes.of("answered with a web page") + causes.checkUrl());
  }

  Fault unsendableKey() {
    return rejected(causes.of("has a key that no HTTP header can hold") + causes.checkKey());
  }

  Fault unusableUrl() {
    return rejected(causes.of("has an address that is not HTTP or HTTPS") + causes.checkUrl());
  }

  private Fault of(int status, Headers headers, Complaint complaint, String code) {
    var said = complaint.message();
    if (status == 413 || complaint.matches(OVERFLOW)) {
      return new Fault(TOO_LONG, causes.of("found the prompt too long" + code, said), Remedy.NONE);
    }
    if (status == 402 || complaint.matches(NO_CREDIT)) {
      return rejected(causes.of("has no credit left" + code + "; check the account's billing"));
    }
    var pause = Retries.pauseAskedFor(headers);
    boolean spendLimit =
        status == 429 && route.vendor() == Route.Vendor.ANTHROPIC && pause.isEmpty();
    boolean passing = status == 408 || status == 409 || status == 429 || status >= 500;
    var advice = headers.get("x-should-retry");
    if (advice == null ? passing && !spendLimit : advice.equals("true")) {
      var event = (status == 429 ? "is rate limited" : "is unavailable") + code;
      return pause
          .map(asked -> pausing(event, said, asked))
          .orElseGet(() -> new Fault(UNAVAILABLE, causes.of(event, said), Remedy.RETRY));
    }
    if (spendLimit) {
      return rejected(causes.of("has reached a spend limit" + code, said));
    }
    return passing
        ? new Fault(UNAVAILABLE, causes.of("is unavailable" + code, said), Remedy.NONE)
        : ofRejection(status, complaint, code);
  }

  private Fault pausing(String event, String said, Duration pause) {
    if (pause.compareTo(Retries.LONGEST_PAUSE) <= 0) {
      return new Fault(UNAVAILABLE, causes.of(event, said), Remedy.RETRY, pause);
    }
    var tooLong = event + " and asked for a wait of " + pause.toSeconds() + " s, which is too long";
    return new Fault(UNAVAILABLE, causes.of(tooLong), Remedy.NONE);
  }

  private Fault ofRejection(int status, Complaint complaint, String code) {
    var said = complaint.message();
    if (complaint.matches(FILTERED)) {
      return new Fault(REFUSED, causes.of("was stopped by a content filter" + code), Remedy.NONE);
    }
    if (status == 401 || complaint.matches(WRONG_KEY)) {
      var event = route.key() == null ? "needs a key" : "rejected the key";
      return rejected(causes.of(event + code) + causes.checkKey());
    }
    if (status < 400) {
      return rejected(causes.of("answered with a redirect" + code) + causes.checkUrl());
    }
    return switch (status) {
      case 403 -> rejected(causes.of("denied access" + code, said) + causes.checkKey());
      case 404, 405 ->
          rejected(causes.of("was not found" + code, said) + causes.checkModelAndUrl());
      // Servers word a refusal to stream in too many ways to tell it from other bad requests.
      case 400, 422 ->
          new Fault(
              REJECTED, causes.of("rejected the request" + code, said), Remedy.ASK_UNSTREAMED);
      default -> rejected(causes.of("rejected the request" + code, said));
    };
  }

  private Fault unreachable(String why, Remedy remedy) {
    return new Fault(
        UNAVAILABLE, causes.of("could not be reached (" + why + ")") + causes.checkUrl(), remedy);
  }

  private static Fault rejected(String cause) {
    return new Fault(REJECTED, cause, Remedy.NONE);
  }

  private static Pattern anyOf(String... wordings) {
    return Pattern.compile(String.join("|", wordings), Pattern.CASE_INSENSITIVE);
  }

  /** What an error body says: {@code message} for people, and {@code codes} for programs. */
  private record Complaint(String message, String codes) {
    static Complaint in(JsonNode document) {
      return new Complaint(
          Json.textAt(document, "/error/message", "/error", "/message", "/detail"),
          Json.textAt(document, "/error/type") + " " + Json.textAt(document, "/error/code"));
    }

    boolean matches(Pattern wordings) {
      return wordings.matcher(codes + " " + message).find();
    }
  }
}
