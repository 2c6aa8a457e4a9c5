package dev.gauntlet.cli;

import dev.gauntlet.review.audit.Arbiter;
import dev.gauntlet.review.audit.PunchList;
import java.util.List;

/** Triage by --accept and --decline. Without either, it decides nothing. */
record AuditFlags(List<String> accept, List<String> decline, String user) implements Arbiter {
  @Override
  public void sort(PunchList list) {
    for (var flag : decline) {
      var idAndReason = flag.strip().split("[=:\\s]", 2);
      list.decline(idAndReason[0], user, idAndReason.length > 1 ? idAndReason[1] : "");
    }
    if (!accept.isEmpty()) {
      list.accept(accept, user);
    }
  }
}
