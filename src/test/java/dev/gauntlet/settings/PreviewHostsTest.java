package dev.gauntlet.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares text only: nothing is looked up or reached. */
class PreviewHostsTest {
  private static final PreviewHosts HOSTS =
      hosts("[Preview.example.test, 'pr-*.shop.test', 'localhost:8080']");

  @ParameterizedTest
  @CsvSource({
    "https://PREVIEW.example.test/a?b, true",
    "http://pr-12.shop.test, true",
    "http://localhost:8080/, true",
    "http://localhost/, false",
    "https://preview.example.test:8443/, false",
    "https://a.preview.example.test/, false",
    "https://preview-example.test/, false",
    "https://preview.example.test.other.test/, false",
    "https://preview.example.test@other.test/, false",
    "https://me@preview.example.test/, false",
    "https://pr-1.other.shop.test/, false",
    "https://xpr-1.shop.test/, false",
    "file://preview.example.test/a, false",
    "ftp://preview.example.test:443/a, false"
  })
  void comparesExactlyOrByAnExplicitWildcard(URI address, boolean allowed) {
    assertThat(HOSTS.allows(address)).isEqualTo(allowed);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"*", "*.test", "a.*.test", "*.0.0.1", "https://a.test", "a.test/b", "a.test:*"})
  void refusesWhatIsNoHostOrTooWide(String entry) {
    assertThatThrownBy(() -> hosts("'" + entry + "'"))
        .hasMessageContaining("a preview host must look like");
  }

  private static PreviewHosts hosts(String yaml) {
    return PreviewHosts.from(YamlValue.parse("operator.yml", yaml));
  }
}
