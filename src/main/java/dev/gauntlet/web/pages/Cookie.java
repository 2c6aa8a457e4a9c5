package dev.gauntlet.web.pages;

import dev.gauntlet.settings.PageSettings;
import io.javalin.http.Context;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;

/** A cookie that holds a {@link Secret}. It is Lax, since people come by a link from GitHub. */
record Cookie(String name, Duration life, PageSettings settings) {
  Optional<Secret> read(Context context) {
    return Secret.parse(context.cookie(nameFor(context)));
  }

  void write(Context context, Secret secret) {
    set(context, secret.value(), life);
  }

  void clear(Context context) {
    set(context, "", Duration.ZERO);
  }

  private void set(Context context, String value, Duration age) {
    context
        .res()
        .addHeader(
            "Set-Cookie",
            "%s=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax%s"
                .formatted(
                    nameFor(context), value, age.toSeconds(), isSecure(context) ? "; Secure" : ""));
  }

  /** The prefix keeps a sibling domain from planting one. */
  private String nameFor(Context context) {
    return isSecure(context) ? "__Host-" + name : name;
  }

  private boolean isSecure(Context context) {
    return "https".equalsIgnoreCase(settings.publicUrl().map(URI::getScheme).orElse(""))
        || "https".equalsIgnoreCase(context.header("X-Forwarded-Proto"));
  }
}
