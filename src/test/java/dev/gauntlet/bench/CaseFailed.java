package dev.gauntlet.bench;

/** A step of one case failed. Nothing of it is saved, so the next run tries it again. */
final class CaseFailed extends RuntimeException {
  CaseFailed(String cause) {
    super(cause);
  }
}
