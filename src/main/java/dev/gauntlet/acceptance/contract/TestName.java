package dev.gauntlet.acceptance.contract;

/**
 * A test as a report names it. Where a report gives no file, {@code file} is what it gives instead.
 */
public record TestName(String file, String name) {
  @Override
  public String toString() {
    return "\"%s\" (%s)".formatted(name, file);
  }
}
