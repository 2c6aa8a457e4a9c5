package dev.gauntlet.code;

/** What a name stands for, as far as syntax tells. */
public enum Kind {
  FUNCTION,
  TYPE,
  VALUE
}
