package dev.gauntlet.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The published schema, for any test that gets a result as JSON. */
public final class ResultSchema {
  private static final Schema SCHEMA = load();

  private ResultSchema() {}

  public static void assertValid(String json) {
    assertThat(SCHEMA.validate(json, InputFormat.JSON)).as("schema violations").isEmpty();
  }

  private static Schema load() {
    try {
      return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
          .getSchema(Files.readString(Path.of("docs/result.schema.json")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
