package dev.gauntlet.review.audit;

/** The audit cannot do what was asked. The message says why, and what to do. */
public final class AuditException extends RuntimeException {
  AuditException(String message) {
    super(message);
  }
}
