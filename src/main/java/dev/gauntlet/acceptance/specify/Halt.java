package dev.gauntlet.acceptance.specify;

import dev.gauntlet.result.Proposal;
import dev.gauntlet.secrets.Secrets;
import java.util.List;
import java.util.stream.Stream;

/** Specifying ends here, without a specification. */
final class Halt extends RuntimeException {
  private final Proposal.Status status;
  private final List<String> reasons;

  Halt(Proposal.Status status, String cause, List<String> details, String nextAction) {
    this(status, Stream.concat(Stream.of(cause), details.stream()).toList(), nextAction);
  }

  Halt(Proposal.Status status, List<String> reasons, String nextAction) {
    super(nextAction);
    this.status = status;
    this.reasons = reasons.stream().filter(reason -> !reason.isBlank()).map(Secrets::mask).toList();
  }

  List<String> reasons() {
    return reasons;
  }

  Proposal about(String title) {
    return Proposal.without(status, title, reasons, String.valueOf(getMessage()));
  }
}
