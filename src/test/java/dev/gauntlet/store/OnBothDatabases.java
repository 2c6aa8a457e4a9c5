package dev.gauntlet.store;

import dev.gauntlet.fake.ScratchPostgres;
import dev.gauntlet.settings.DatabaseUrl;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each test on an empty SQLite file, and on an empty PostgreSQL database. */
@ParameterizedClass
@ValueSource(strings = {"SQLite", "PostgreSQL"})
@Timeout(60)
abstract class OnBothDatabases {
  static final Address PULL = new Address(5_000_000_001L, 5_000_000_002L, "acme/shop", 1);

  @Parameter String kind;
  @TempDir Path data;
  Database database;
  volatile Instant now = Instant.parse("2030-05-06T12:00:00Z");
  private ScratchPostgres postgres;

  @BeforeEach
  final void openTheDatabase() {
    postgres = kind.equals("SQLite") ? null : new ScratchPostgres();
    database =
        postgres == null ? new Database(data) : new Database(DatabaseUrl.parse(postgres.url()));
  }

  @AfterEach
  final void closeTheDatabase() {
    if (database != null) {
      database.close();
    }
    if (postgres != null) {
      postgres.close();
    }
  }

  OperatorSettings operator(String yaml) throws IOException {
    var file = Files.writeString(data.resolve("operator.yml"), yaml);
    return OperatorSettings.from(new Environment(Map.of("GAUNTLET_CONFIG", file.toString())));
  }

  int count(String rows) {
    return database
        .jdbi()
        .withHandle(
            handle -> handle.select("select count(*) from " + rows).mapTo(Integer.class).one());
  }
}
