package dev.gauntlet.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.javalin.http.ServiceUnavailableResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class BodiesTest {
  private static final byte[] LARGE = new byte[25 << 20];

  private final Bodies bodies = new Bodies();

  @Test
  void largeBodiesLeaveRoomForUsualOnesAndGiveTheirsBack() throws IOException {
    try (var _ = read(LARGE)) {
      try (var _ = read(LARGE)) {
        assertThatThrownBy(() -> read(LARGE)).isInstanceOf(ServiceUnavailableResponse.class);
        try (var usual = read("{}".getBytes(UTF_8))) {
          assertThat(usual.stream()).hasContent("{}");
        }
      }
      try (var third = read(LARGE)) {
        assertThat(third.stream().readAllBytes()).hasSameSizeAs(LARGE);
      }
    }
  }

  private Bodies.Body read(byte[] body) throws IOException {
    return bodies.read(new ByteArrayInputStream(body), body.length);
  }
}
