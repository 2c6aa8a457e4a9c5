package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.acceptance.specify.Ticket;
import dev.gauntlet.github.Tickets;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.RepositorySettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the ticket that the user named. */
final class SpecOrigin {
  private static final Pattern URL =
      Pattern.compile(
          OnGitHub.ADDRESS
              + "/(?:issues/(\\d{1,9})(?:[/?#].*)?|pull/(\\d{1,9})[^#]*#(?:discussion_)?r(\\d{1,18}))");

  private SpecOrigin() {}

  static Ticket read(
      String name, OperatorSettings operator, RepositorySettings settings, Shell shell) {
    var gitHub = new OnGitHub(operator, shell);
    var number = OnGitHub.NUMBER.matcher(name);
    if (number.matches()) {
      return gitHub.read(
          gitHub.repositoryOfThisClone(),
          hosted -> new Tickets(hosted).ofIssue(Integer.parseInt(number.group(1))));
    }
    var url = URL.matcher(name);
    return url.matches()
        ? gitHub.read(gitHub.repositoryAt(url), hosted -> at(url, new Tickets(hosted), settings))
        : inFile(name, shell);
  }

  private static Ticket at(MatchResult url, Tickets tickets, RepositorySettings settings) {
    return url.group(3) != null
        ? tickets.ofIssue(Integer.parseInt(url.group(3)))
        : tickets.ofReviewComment(
            Integer.parseInt(url.group(4)), Long.parseLong(url.group(5)), settings);
  }

  private static Ticket inFile(String name, Shell shell) {
    if (!Files.isReadable(shell.folder().resolve(name))
        || Files.isDirectory(shell.folder().resolve(name))) {
      throw new TargetException(
          "\"%s\" is not an issue's number or URL, a review comment's URL (with #discussion_r), or a readable file"
              .formatted(name));
    }
    var text = new String(Contracts.bytes("ticket", Path.of(name), shell), UTF_8);
    if (text.isBlank() || text.contains("\0")) {
      throw new TargetException(
          "The ticket %s is empty, or is not text. Say in it what is to change".formatted(name));
    }
    return Ticket.inFile(Path.of(name), text);
  }
}
