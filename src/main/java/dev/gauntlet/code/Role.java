package dev.gauntlet.code;

import java.util.Locale;

/**
 * The captures of a language's query: {@code @use.type} is {@link #USE_TYPE}. Where several
 * patterns capture one name, the first in the file decides what it is.
 */
enum Role {
  /** A whole definition, in a pattern that also captures its {@link #NAME}. */
  FUNCTION,
  TYPE,
  VALUE,
  /** A {@link #LOCAL} inside a {@link #SCOPE}, and a {@link #VALUE} elsewhere. */
  VARIABLE,
  NAME,
  /** Hides the plain uses of its name in the innermost {@link #SCOPE}. */
  LOCAL,
  SCOPE,
  USE_FUNCTION,
  USE_TYPE,
  USE_VALUE,
  /** A name that is neither a definition nor a use, such as a key. */
  IGNORE,
  /** A node in which no name counts. */
  SKIP,
  /** A whole import. It brings in the names inside it, but for those in its source. */
  IMPORT,
  SOURCE,
  /** A source whose last word is brought in too. */
  SOURCE_NAMED,
  COMMENT,
  /** Belongs to the definition below it, as an annotation does. */
  PREAMBLE;

  static Role of(String capture) {
    return valueOf(capture.toUpperCase(Locale.ROOT).replace('.', '_'));
  }

  boolean isUse() {
    return this == USE_FUNCTION || this == USE_TYPE || this == USE_VALUE;
  }

  boolean isDefinition() {
    return this == FUNCTION || this == TYPE || this == VALUE || this == VARIABLE;
  }

  /** What a definition or a use is of. */
  Kind kind() {
    return switch (this) {
      case FUNCTION, USE_FUNCTION -> Kind.FUNCTION;
      case TYPE, USE_TYPE -> Kind.TYPE;
      default -> Kind.VALUE;
    };
  }
}
