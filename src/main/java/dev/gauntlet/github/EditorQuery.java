package dev.gauntlet.github;

import java.io.IOException;
import java.util.regex.Pattern;
import okhttp3.MediaType;
import okhttp3.Request;
import okhttp3.RequestBody;
import okio.Buffer;

/** Gauntlet's one GraphQL query. The REST API does not tell who edited a comment. */
final class EditorQuery {
  private static final String OPENING =
      "{\"query\":\"query($id: ID!) { node(id: $id) { ... on IssueComment { body lastEditedAt"
          + " editor { __typename login } } } }\",\"variables\":{\"id\":\"";
  private static final String CLOSING = "\"}}";
  private static final Pattern BODY =
      Pattern.compile(Pattern.quote(OPENING) + "[\\w=+/-]+" + Pattern.quote(CLOSING));

  private EditorQuery() {}

  /** An Enterprise Server has GraphQL beside its /api/v3. */
  static Request.Builder of(String api, String commentNode) {
    return new Request.Builder()
        .url(api.replaceFirst("/v3$", "") + "/graphql")
        .post(
            RequestBody.create(OPENING + commentNode + CLOSING, MediaType.get("application/json")));
  }

  /** Mutations go to the same address, so the whole body must be this query. */
  static boolean isAllOf(Request request) throws IOException {
    var body = request.body();
    if (body == null
        || request.url().query() != null
        || !(request.method() + " " + request.url().encodedPath())
            .matches("POST (/api)?/graphql")) {
      return false;
    }
    var text = new Buffer();
    body.writeTo(text);
    return BODY.matcher(text.readUtf8()).matches();
  }
}
