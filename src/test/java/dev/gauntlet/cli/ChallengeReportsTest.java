package dev.gauntlet.cli;

import static dev.gauntlet.fake.model.Answers.finding;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ChallengeReportsTest extends Challenging {
  private static final String ROLLOUT = "We switch on Friday.";

  @BeforeEach
  void plan() {
    repository
        .write("docs/adr/0002-nightly.md", "# Export nightly\n\nStatus: Accepted\n")
        .write(PLAN, "# Export\n\n" + PROMISE + "\n" + ROLLOUT + "\n")
        .branch();
  }

  private void blockerNoteAndDrops() {
    script(
        ids ->
            Map.of(
                "dropped",
                List.of(
                    drop(ids.get("Stream it"), "Weighed.", "ADR 0002"),
                    drop(ids.get("No date"), "Line 4 has one.", ""))),
        finding("P1", "No way back", PLAN, ROLLOUT)
            .put("reasoning", "From the focus: a failed switch stays."),
        finding("P0", "Late <b>orders</b>", PLAN, PROMISE).put("trigger", "inferred"),
        finding("P1", "Stream it", PLAN, PROMISE),
        finding("P2", "No date", PLAN, ROLLOUT),
        finding("P2", "A hunch", PLAN, ROLLOUT).put("confidence", 0.2));
  }

  @Test
  void markdown() {
    blockerNoteAndDrops();

    var run = challenge(PLAN, "rollback");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .startsWith("**Verdict:** needs-attention\n\n**Summary:** ")
        .containsSubsequence(
            "Surfaced by the focus: \"No way back\". Found independently: \"Late",
            "No date (docs/plan.md:4), dropped: Line 4 has one.",
            "A hunch (docs/plan.md:4), as the reviewer was unsure",
            """
            **Findings (blocking)**

            1. **[high] No way back** — `docs/plan.md:4-4` (confidence: 0.9)
               *Reasoning:* From the focus: a failed switch stays.
               *Surface:* in
               *Trigger:* constructed

               It fails on an empty list.

               **Recommendation:** Handle the empty list.

            **Notes (non-blocking)**

            1. **[medium] Late \\<b>orders\\</b>**\
            """,
            "**Next steps**",
            "**Suppressed:**\n\n- Stream it — settled by ADR 0002\n");
    assertThat(model.calls().getFirst().text()).contains("\"From the focus:\"");
  }

  @Test
  void theArtifactAndTheCompactObjectAgree() throws IOException {
    blockerNoteAndDrops();
    var path = scratch.resolve("a b/run.json");

    var stale = parse(challenge(PLAN, "--out", path.toString()).out());
    var compact = parse(challenge(PLAN, "--out", path.toString()).out());

    var artifact = parse(Files.readString(path));
    assertThat(compact)
        .hasToString(
            "{\"verdict\":\"needs-attention\",\"findings_count\":2,\"blocking_count\":1,\"suppressed_count\":1,\"path\":\"%s\",\"run_id\":%s}",
            path, artifact.get("run_id"));
    assertThat(compact.get("run_id")).isNotEqualTo(stale.get("run_id"));
    assertThat(artifact.fieldNames())
        .toIterable()
        .containsExactly("verdict", "summary", "findings", "next_steps", "suppressions", "run_id");
    assertThat(artifact.at("/findings/0").fieldNames())
        .toIterable()
        .containsExactly(
            "reasoning",
            "severity",
            "surface",
            "trigger",
            "title",
            "body",
            "file",
            "line_start",
            "line_end",
            "confidence",
            "recommendation");
    assertThat(artifact.get("suppressions"))
        .hasToString("[{\"concern\":\"Stream it\",\"adr\":\"0002\"}]");
    assertThat(json(PLAN).has("run_id")).isFalse();
  }

  @Test
  void anApprovalKeepsItsNotesAndSuppressions() {
    script(
        ids -> Map.of("dropped", List.of(drop(ids.get("Stream it"), "ADR 2 weighs it.", ""))),
        finding("P1", "Stream it", PLAN, PROMISE),
        finding("P3", "Which Friday", PLAN, ROLLOUT));

    var run = challenge(PLAN);

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains("**Verdict:** approve", "[low] Which Friday", "settled by ADR 0002")
        .doesNotContain("Findings (blocking)", "focus");
    assertThat(each(json(PLAN, "docs/adr/*"), "title"))
        .as("an ADR that is a target settles nothing")
        .contains("Stream it");
  }

  @Test
  void theSummaryOpensWithTheClaimsAndSpeaksOfNoRun() {
    assertThat(json(PLAN).path("summary").asText())
        .startsWith("The reviewer found no load-bearing claim");
    model.answer(call -> {
      var reading = Answers.reading(Answers.files(call));
      var claims = reading.putArray("observations");
      claims.addObject().put("subject", "The job is nightly").put("seen", "cron.yml:3 says so");
      claims
          .addObject()
          .put("subject", "It takes a minute")
          .put("seen", "Could not be checked here: it needs the data");
      claims.addObject().put("subject", "The tests pass").put("seen", "I ran them, and they do");
      return Reply.json(reading);
    });

    assertThat(json(PLAN).path("summary").asText())
        .startsWith(
            """
            Load-bearing claims, checked by reading alone; no command was run:
            - Claim: The job is nightly. Observed: cron.yml:3 says so.
            - Claim: It takes a minute. Could not be checked here: it needs the data.
            - Claim: The tests pass. Could not be checked here.

            Nothing that was found\
            """);
  }

  @Test
  void anIncompleteReviewHasNoVerdictAndNoArtifact() {
    model.answer(_ -> Reply.status(401, "Bad key"));

    var run = challenge(PLAN, "--out", "run.json");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("incomplete", PLAN);
    assertThat(folder.resolve("run.json")).doesNotExist();
  }

  @Test
  void aUniversalClaimIsOneFinding() {
    script(
        _ -> Map.of(),
        finding("P2", "Refunds", PLAN, PROMISE)
            .put("reasoning", "Universal claim \"every\": refunds."),
        finding("P1", "No bound", PLAN, PROMISE)
            .put("reasoning", "Universal claim \"Every\": unbounded."),
        finding("P2", "Whose midnight", PLAN, PROMISE));

    assertThat(each(json(PLAN), "title")).containsExactly("No bound", "Whose midnight");
    assertThat(model.calls().getFirst().text()).contains("Universal claim \"WORD\"");
  }

  @Test
  void inNamedFilesNothingIsDroppedForItsAge() {
    repository.write("new.md", ROLLOUT);
    script(
        ids -> Map.of("dropped", List.of(drop(ids.get("Old"), "It predates the change.", ""))),
        finding("P1", "Old", "new.md", ROLLOUT));

    assertThat(each(json("new.md"), "title")).containsExactly("Old");
    assertThat(each(json("--working-tree"), "title")).isEmpty();
  }
}
