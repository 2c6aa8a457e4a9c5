package dev.gauntlet.app;

import dev.gauntlet.acceptance.spec.Specification;
import dev.gauntlet.acceptance.spec.SpecificationText;
import dev.gauntlet.github.Conversations;
import dev.gauntlet.github.GitHubException;
import dev.gauntlet.result.Wording;
import dev.gauntlet.settings.SettingsException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The specification that a pull request is held against: the newest that someone with write access
 * posted. If that one cannot be used, no older one takes its place. Calls throw {@link
 * GitHubException}.
 */
final class PostedSpecification {
  private static final String REMEDY =
      " Have someone with write access post it again, then comment /gauntlet accept.";

  private final Conversations conversations;
  private final List<Conversations.Post> ignored;
  private final Optional<Conversations.Post> newest;

  PostedSpecification(Turn turn) {
    conversations = turn.repository().conversations();
    var posts = conversations.around(turn.pull(), SpecificationText::isPostedIn);
    ignored = posts.stream().takeWhile(post -> !conversations.isWriter(post.author())).toList();
    newest = posts.stream().skip(ignored.size()).findFirst();
  }

  boolean exists() {
    return newest.isPresent();
  }

  /** Throws {@link SettingsException}, with the remedy, where there is none to judge by. */
  Specification read() {
    var post =
        newest.orElseThrow(() ->
            new SettingsException(
                "No specification is posted on this pull request, or on an issue that it closes."
                    + " Make one with `gauntlet spec`, have someone with write access post its"
                    + " block as a comment, then comment /gauntlet accept."));
    try {
      var revision = conversations.lastRevision(post);
      if (!conversations.isWriter(revision.by())) {
        throw new SettingsException(
            "The specification was last edited by %s, who is not a person with write access."
                .formatted(name(revision.by())));
      }
      return SpecificationText.read("The specification", revision.body());
    } catch (GitHubException e) {
      throw new SettingsException(
          "The specification was edited, and it is not known by whom. "
              + Wording.sentence(String.valueOf(e.getMessage()))
              + REMEDY);
    } catch (SettingsException e) {
      throw new SettingsException(Wording.clip(String.valueOf(e.getMessage()), 800) + REMEDY);
    }
  }

  /** Which comment it is, and which newer ones were passed over. */
  List<String> notices() {
    var passedOver =
        ignored.isEmpty()
            ? Stream.<String>empty()
            : Stream.of(
                "Ignored, as not posted by a person with write access: "
                    + Wording.some(ignored.stream().map(PostedSpecification::name).toList(), 3)
                    + ".");
    return Stream.concat(
            newest.map(post -> "The specification is " + name(post) + ".").stream(), passedOver)
        .toList();
  }

  private static String name(Conversations.Post post) {
    return "the comment by %s on #%d at %s"
        .formatted(name(post.author()), post.issue(), post.posted());
  }

  private static String name(Conversations.Account account) {
    return account.login().isEmpty() ? "an unknown account" : account.login();
  }
}
