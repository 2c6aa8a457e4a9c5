package dev.gauntlet.checks.sandbox;

/** {@code ON} is the host's own network, so it is for trusted code only. */
public enum Network {
  OFF,
  ON
}
