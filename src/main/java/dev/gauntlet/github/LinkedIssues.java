package dev.gauntlet.github;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The issues that a pull request says it closes. Those of any other repository are never read. */
final class LinkedIssues {
  private static final int MOST = 3;

  private LinkedIssues() {}

  static List<String> of(PullRequest pull, HostedRepository repository) {
    return numbers(pull, repository)
        .map(number -> "#" + number + ": " + textOf(number, repository))
        .toList();
  }

  static Stream<Integer> numbers(PullRequest pull, HostedRepository repository) {
    var own = Pattern.quote(repository.fullName());
    var closing =
        Pattern.compile(
            "(?i)\\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\\s{1,9}(?:(?:%s)?#|%s/issues/)(\\d{1,9})\\b"
                .formatted(own, Pattern.quote(repository.webAddress().toString())));
    return closing
        .matcher(pull.title() + "\n" + pull.body())
        .results()
        .map(match -> Integer.parseInt(match.group(1)))
        .distinct()
        .limit(MOST);
  }

  /** An issue is only context, so the review goes on without one that is out of reach. */
  private static String textOf(int number, HostedRepository repository) {
    try {
      return repository.issue(number).orElse("(no such issue in this repository)");
    } catch (GitHubException e) {
      return "(it could not be read)";
    }
  }
}
