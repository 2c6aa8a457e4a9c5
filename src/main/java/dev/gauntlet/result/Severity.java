package dev.gauntlet.result;

/** From worst to least. */
public enum Severity {
  P0,
  P1,
  P2,
  P3;

  public boolean blocks() {
    return isAtLeast(P1);
  }

  public boolean isAtLeast(Severity other) {
    return compareTo(other) <= 0;
  }

  public Severity atLeast(Severity floor) {
    return isAtLeast(floor) ? this : floor;
  }

  public Severity atMost(Severity cap) {
    return isAtLeast(cap) ? cap : this;
  }
}
