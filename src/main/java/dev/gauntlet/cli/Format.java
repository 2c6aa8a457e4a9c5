package dev.gauntlet.cli;

/** The forms of a verb's output. */
enum Format {
  MARKDOWN,
  JSON,
  SARIF
}
