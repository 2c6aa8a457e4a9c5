package dev.gauntlet.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.fake.ScratchPostgres;
import dev.gauntlet.settings.DatabaseUrl;
import dev.gauntlet.settings.SettingsException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseUrlTest {
  @ParameterizedTest
  @CsvSource({
    "postgres://me:s3cret@db.internal/shop?sslmode=require, db.internal/shop, s3cret",
    "postgresql://me:s3cret%2F+@:#@db_1:6432/shop?sslmode=require, db_1:6432/shop, s3cret/+@:#",
    "postgres://me:s3cret@[::1]:5432?sslmode=require, [::1]:5432/, s3cret",
    "jdbc:postgresql://db/shop?user=me&password=s3cret+%26&sslmode=require, db/shop, s3cret &"
  })
  void itIsReadAsPeoplePasteIt(String text, String place, String password) {
    var url = DatabaseUrl.parse(text);

    assertThat(url.jdbc()).isEqualTo("jdbc:postgresql://" + place);
    assertThat(url.properties())
        .isEqualTo(Map.of("user", "me", "password", password, "sslmode", "require"));
    assertThat(url.toString()).doesNotContain("s3cret");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mysql://me:s3cret@db/shop",
        "postgres://me:s3cret/x@db/shop",
        "postgres://me:s3cret%@db/shop",
        "s3cret"
      })
  void aSlipIsRefusedWithoutQuotingIt(String text) {
    assertThatThrownBy(() -> DatabaseUrl.parse(text))
        .isInstanceOf(SettingsException.class)
        .hasMessageContaining("GAUNTLET_DATABASE_URL")
        .hasMessageNotContaining("s3cret");
  }

  @Test
  void aRefusedConnectionNamesTheCauseAndNoPassword() {
    try (var postgres = new ScratchPostgres()) {
      var url =
          new DatabaseUrl(
              DatabaseUrl.parse(postgres.url()).jdbc(),
              Map.of("user", "stranger", "password", "s3cret"));

      assertThatThrownBy(() -> new Database(url))
          .isInstanceOf(SettingsException.class)
          .hasMessageContainingAll("stranger", "GAUNTLET_DATABASE_URL")
          .hasMessageNotContaining("s3cret")
          .hasNoCause();
    }
  }
}
