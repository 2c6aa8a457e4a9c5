package dev.gauntlet.github;

import dev.gauntlet.settings.Mode;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Pattern;
import okhttp3.Interceptor;
import okhttp3.Response;

/**
 * Lets through reads, the token, sign-in and manifest exchanges and, in advisory mode, check runs.
 * Nothing else leaves.
 */
record WriteGuard(Mode mode) implements Interceptor {
  private static final String API = "(/api/v3)?";
  private static final String CHECK_RUNS =
      API + "/(repos/[^/]+/[^/]+|repositories/\\d+)/check-runs";
  private static final Pattern ALWAYS =
      Pattern.compile(
          "(GET|HEAD) .*|POST /login/oauth/access_token|POST "
              + API
              + "(/app/installations/\\d+/access_tokens|/app-manifests/[\\w-]+/conversions)");
  private static final Pattern ADVISORY =
      Pattern.compile("POST " + CHECK_RUNS + "|PATCH " + CHECK_RUNS + "/\\d+");

  @Override
  public Response intercept(Chain chain) throws IOException {
    var request = chain.request().method() + " " + chain.request().url().encodedPath();
    if (ALWAYS.matcher(request).matches()
        || EditorQuery.isAllOf(chain.request())
        || (mode == Mode.ADVISORY && ADVISORY.matcher(request).matches())) {
      return chain.proceed(chain.request());
    }
    throw new IOException(
        "Gauntlet does not send %s in %s mode"
            .formatted(request, mode.name().toLowerCase(Locale.ROOT)));
  }
}
