package dev.gauntlet.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.FakeSite;
import dev.gauntlet.settings.PreviewHosts;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every name leads to the test's own server on loopback. */
class GateTest {
  @ParameterizedTest
  @CsvSource({
    "app.example.test, app.example.test, true, true",
    "*.example.test, app.example.test, true, false",
    "app.example.test, data.example.test, false, false"
  })
  void looksUpOnlyWhatIsAllowedAndLetsNoWildcardLeadToThisMachine(
      String entry, String name, boolean lookedUp, boolean granted, @TempDir Path folder)
      throws IOException {
    var socket = folder.resolve("gate");
    var lookups = new CopyOnWriteArrayList<String>();
    try (var site = new FakeSite();
        var _ =
            new Gate(
                socket,
                new PreviewHosts(List.of(entry + ":" + site.at("").getPort())),
                host -> {
                  lookups.add(host);
                  return InetAddress.getLoopbackAddress();
                });
        var client = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
      client.write(
          ByteBuffer.allocate(100)
              .put(new byte[] {5, 1, 0, 5, 1, 0, 3, (byte) name.length()})
              .put(name.getBytes(UTF_8))
              .putShort((short) site.at("").getPort())
              .flip());

      assertThat(Channels.newInputStream(client).readNBytes(12)[3] == 0).isEqualTo(granted);
      assertThat(lookups.contains(name)).isEqualTo(lookedUp);
    }
  }
}
