package dev.gauntlet.review.change;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.Set;
import java.util.UUID;

/**
 * Gives out the ids of one review. An id follows the path and the code, not the line or wording.
 */
public final class FindingIds {
  private final Set<String> taken = new HashSet<>();
  private final String prefix;
  private int comments;

  public FindingIds(String prefix) {
    this.prefix = prefix;
  }

  /** Keeps an earlier review's id from being given to another finding. */
  public void reserve(String id) {
    taken.add(id);
  }

  /** Numbered apart for each prefix, since one result can hold the comments of two passes. */
  public String nextComment() {
    comments++;
    return prefix.replace("f-", "") + "c-" + comments;
  }

  public String next(String path, String code) {
    var identity = path + "\n" + code.replaceAll("\\s+", "");
    var id = prefix + UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString().substring(0, 5);
    var unique = id;
    for (var repeat = 2; !taken.add(unique); repeat++) {
      unique = id + "-" + repeat;
    }
    return unique;
  }
}
