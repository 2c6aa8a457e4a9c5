package dev.gauntlet.github;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.fake.github.FakeGitHub;
import dev.gauntlet.settings.Mode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WriteGuardTest {
  private static final List<String> ALWAYS =
      List.of(
          "GET /repos/a/b/pulls/1",
          "POST /app/installations/1/access_tokens",
          "POST /app-manifests/a1/conversions");
  private static final List<String> CHECK_RUNS =
      List.of("POST /repos/a/b/check-runs", "PATCH /repos/a/b/check-runs/1");
  private static final List<String> NEVER =
      List.of(
          "POST /repos/a/b/issues/1/comments",
          "POST /repos/a/b/pulls/1/reviews",
          "POST /repos/a/b/statuses/abc",
          "POST /repos/a/b/check-runs/1/rerequest",
          "POST /repos/a/b/check-runs/../issues",
          "POST /repos/a/b/issues?to=/check-runs",
          "POST /graphql",
          "POST /app-manifests/a/b/conversions",
          "PATCH /app/hook/config",
          "PUT /repos/a/b/contents/check-runs",
          "PATCH /repos/a/b/pulls/1",
          "DELETE /repos/a/b/check-runs/1");

  @ParameterizedTest
  @EnumSource
  void ofGraphQlOnlyTheOneQueryArrives(Mode mode, @TempDir Path folder) throws IOException {
    var client = new OkHttpClient.Builder().addInterceptor(new WriteGuard(mode)).build();
    try (var gitHub = new FakeGitHub(folder)) {
      var api = gitHub.url() + "/api/v3";
      client.newCall(EditorQuery.of(api, "IC_kwDO-a1=").build()).execute().close();

      for (var other :
          List.of(
              EditorQuery.of(api, "a\"},\"query\":\"mutation { x }\",\"b\":{\"c\":\""),
              EditorQuery.of(api, "a")
                  .post(RequestBody.create("{\"query\":\"mutation { x }\"}", null)),
              EditorQuery.of(api, "a").url(gitHub.url() + "/api/graphql?query=mutation"),
              EditorQuery.of(api, "a").url(api + "/repos/a/b/issues"))) {
        assertThatThrownBy(client.newCall(other.build())::execute)
            .hasMessageStartingWith("Gauntlet does not send");
      }
      assertThat(gitHub.requests())
          .extracting(FakeGitHub.Request::path)
          .containsExactly("/api/graphql");
    }
  }

  @ParameterizedTest
  @EnumSource
  void onlyWhatTheModeAllowsArrives(Mode mode, @TempDir Path folder) throws IOException {
    var client = new OkHttpClient.Builder().addInterceptor(new WriteGuard(mode)).build();
    var allowed =
        mode == Mode.ADVISORY
            ? Stream.concat(ALWAYS.stream(), CHECK_RUNS.stream()).toList()
            : ALWAYS;
    try (var gitHub = new FakeGitHub(folder)) {
      for (var line : Stream.of(ALWAYS, CHECK_RUNS, NEVER).flatMap(List::stream).toList()) {
        var words = line.split(" ", 2);
        var call =
            client.newCall(
                new Request.Builder()
                    .url(gitHub.url() + "/api/v3" + words[1])
                    .method(words[0], words[0].equals("GET") ? null : RequestBody.EMPTY)
                    .build());
        if (allowed.contains(line)) {
          call.execute().close();
        } else {
          assertThatThrownBy(call::execute, line).hasMessageStartingWith("Gauntlet does not send");
        }
      }

      assertThat(gitHub.requests())
          .extracting(request -> request.method() + " " + request.path())
          .isEqualTo(allowed);
    }
  }
}
