package dev.gauntlet.fake.github;

/** Ends a request with an error status. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  Refusal(int status, String message) {
    super(message);
    this.status = status;
  }

  static Refusal notFound() {
    return new Refusal(404, "Not Found");
  }

  /** Refuses with 422, GitHub's status for a request that fails validation. */
  static void unless(boolean valid, String message) {
    if (!valid) {
      throw new Refusal(422, message);
    }
  }

  int status() {
    return status;
  }

  Reply reply() {
    return Reply.json(
        status,
        new Fields()
            .put("message", getMessage())
            .put("documentation_url", "https://docs.github.com/rest")
            .put("status", String.valueOf(status)));
  }
}
