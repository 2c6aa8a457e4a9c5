package dev.gauntlet.result;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An enum that users read and write as a lower-case word, such as {@code request-changes}. */
public interface Worded {
  String name();

  @JsonValue
  default String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
