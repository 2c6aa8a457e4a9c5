package dev.gauntlet.model;

/** Why a call gave no answer that can be used. */
public enum Failure {
  /** Dead, overloaded or too slow, after retries. */
  UNAVAILABLE,
  /** A wrong key, model name or address, no credit, or a request that the server does not take. */
  REJECTED,
  /** The prompt does not fit the model's context. */
  TOO_LONG,
  /** The server counted under half of the prompt, so it dropped the rest without saying so. */
  INPUT_CUT,
  /** The answer reached the output limit. */
  CUT_OFF,
  /** The model declined, or a content filter stopped it. */
  REFUSED,
  /** The answer is not valid by the schema. */
  MALFORMED
}
