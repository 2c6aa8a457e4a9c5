package dev.gauntlet.github;

import java.io.IOException;
import okhttp3.Response;
import org.kohsuke.github.HttpException;

/** An error status as github-api reports one: with the headers, which tell of a rate limit. */
final class HttpRefusal extends HttpException {
  HttpRefusal(Response response) throws IOException {
    super(
        response.peekBody(1_000).string(),
        response.code(),
        response.message(),
        response.request().url().toString());
    responseHeaderFields = response.headers().toMultimap();
  }
}
