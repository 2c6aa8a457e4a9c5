package dev.gauntlet.cli;

/** The forms of a verb's output. */
enum Format {
  MARKDOWN,
  JSON,
  SARIF,

  /** Markdown without the security points that a public repository's check run withholds. */
  PUBLIC
}
