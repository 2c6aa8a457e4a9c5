package dev.gauntlet.fake.github;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;

/** An answer that is about to be sent. */
final class Reply {
  private final ResponseDefinitionBuilder response = new ResponseDefinitionBuilder();

  Reply(int status, String contentType, byte[] body) {
    response.withStatus(status).withHeader("Content-Type", contentType).withBody(body);
  }

  static Reply json(int status, Object body) {
    return new Reply(status, "application/json; charset=utf-8", Fields.toJson(body));
  }

  Reply with(String header, String value) {
    response.withHeader(header, value);
    return this;
  }

  ResponseDefinition build() {
    return response.build();
  }
}
