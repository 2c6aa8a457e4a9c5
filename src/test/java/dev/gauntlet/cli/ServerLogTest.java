package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.slf4j.event.Level;

class ServerLogTest {
  @Test
  void anEntryIsOneMaskedLine() {
    var secret = "ghp_" + "Zq8Lm3Vx7Tb1Rk5Nw9Hd2Jf6Pc4Ys0Ga3Ue7";

    assertThat(
            ServerLog.entry(
                Level.WARN, "a.b.Worker", "id-1", "one\r\ntwo\u001b[2J " + secret, null))
        .contains("WARN Worker delivery=id-1 - one two [2J ")
        .doesNotContain(secret)
        .hasLineCount(1);
  }

  @Test
  void aStackTraceKeepsItsPlacesAndDropsMessagesThatMayQuoteTheirInput() {
    var failure =
        new IllegalStateException(
            "near: return prices[0]",
            new IOException("return prices[0]", new SQLException("disk is full")));
    failure.addSuppressed(new IOException("return prices[0]"));

    assertThat(ServerLog.entry(Level.ERROR, "Engine", "", "A fault", failure))
        .contains(
            "java.lang.IllegalStateException\n",
            "ServerLogTest.java:",
            "java.io.IOException\n",
            "disk is full")
        .doesNotContain("prices");
  }
}
