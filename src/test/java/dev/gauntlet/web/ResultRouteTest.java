package dev.gauntlet.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.app.AppScenario;
import dev.gauntlet.report.Json;
import dev.gauntlet.report.ResultSchema;
import java.net.http.HttpRequest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultRouteTest extends AppScenario {
  @ParameterizedTest
  @ValueSource(strings = {"advisory", "silent"})
  void servesTheResultToTheAdminAlone(String mode) {
    variables.put("GAUNTLET_MODE", mode);
    start();
    var pull = settled(change());

    ResultSchema.assertValid(result(pull).body());
    assertThat(Json.parse(result(pull).body()).head()).isEqualTo(pull.head());
    assertThat(result(2, "Bearer " + ADMIN_TOKEN).statusCode()).isEqualTo(404);
    assertThat(send(HttpRequest.newBuilder(result(pull).uri())).statusCode()).isEqualTo(401);
    assertThat(List.of("Bearer", "Bearer wrong", "Basic " + ADMIN_TOKEN, ADMIN_TOKEN))
        .allSatisfy(header -> assertThat(result(1, header).statusCode()).isEqualTo(401));
  }

  @Test
  void withNoAdminTokenSetNobodyIsAdmitted() {
    variables.put("GAUNTLET_ADMIN_TOKEN", "");
    start();

    assertThat(List.of("Bearer ", "Bearer null"))
        .allSatisfy(header -> assertThat(result(1, header).statusCode()).isEqualTo(401));
    assertThat(send(HttpRequest.newBuilder(address("/healthz"))).statusCode()).isEqualTo(200);
  }
}
