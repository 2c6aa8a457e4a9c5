package dev.gauntlet.acceptance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CarriageTest {
  @TempDir Path clone;

  @ParameterizedTest
  @CsvSource({
    "SHOP=marmalade, SHOP=marmalade and marmalade, [carried] and [carried]",
    "SHOP=jam, jam, jam",
    "A=marmalade B=ladelight, marmaladelight, [carried]",
    "A=marmalade B=carried, marmalade, [carried]"
  })
  void hidesEachLineAndValueWhole(String carried, String printed, String shown) throws IOException {
    Files.writeString(clone.resolve("local.env"), carried);

    assertThat(new Carriage(clone, List.of("local.env")).hide(printed)).isEqualTo(shown);
  }
}
