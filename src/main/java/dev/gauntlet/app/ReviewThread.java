package dev.gauntlet.app;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The review thread in which a command was given.
 *
 * @param lines such as "lines 3 to 5"; empty for a comment on the whole file
 * @param firstComment its id, where the command is a reply
 * @param text the rest of the comment that holds the command
 */
public record ReviewThread(String path, String lines, @Nullable Long firstComment, String text) {
  private static final int ROOM = 1_500;
  private static final int MOST_REPLIES = 5;

  static ReviewThread of(JsonNode comment) {
    var reply = comment.path("in_reply_to_id");
    return new ReviewThread(
        comment.path("path").asText(),
        linesOf(comment),
        reply.isIntegralNumber() ? reply.asLong() : null,
        fit(comment.path("body").asText(""), ROOM));
  }

  /** Once a push has outdated a comment, only its original lines are left. */
  private static String linesOf(JsonNode comment) {
    var prefix = comment.hasNonNull("line") ? "" : "original_";
    var last = comment.path(prefix + "line").asInt();
    var first = comment.path(prefix + "start_line").asInt(last);
    if (last == 0 || comment.path("subject_type").asText().equals("file")) {
      return "";
    }
    return (first == last ? "line " + last : "lines " + first + " to " + last)
        + (comment.path("side").asText().equals("LEFT") ? " of the base" : "")
        + (prefix.isEmpty() ? "" : " as of an earlier push");
  }

  /** Empty for a file under {@code ignore}, whose code the thread may quote. */
  String focus(Turn turn) {
    if (turn.settings().ignores(path)) {
      return "";
    }
    var said =
        firstComment == null
            ? List.of(text)
            : turn.repository().thread(turn.pull().number(), firstComment);
    var kept =
        Stream.concat(
                said.stream().limit(1), said.stream().skip(Math.max(1, said.size() - MOST_REPLIES)))
            .toList();
    return Stream.concat(
            Stream.of("The review thread on " + path + (lines.isEmpty() ? "" : ", " + lines) + "."),
            kept.stream()
                .map(comment -> fit(comment, ROOM / kept.size()))
                .filter(comment -> !comment.isEmpty())
                .map(comment -> "A comment there: " + comment))
        .collect(joining("\n"));
  }

  private static String fit(String comment, int room) {
    return Wording.clip(SlashCommands.without(Secrets.mask(comment)), room);
  }
}
