package dev.gauntlet.settings;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Whom the App serves, and where it may write.
 *
 * @param accounts logins, or {@code *} for all; none stands for the App's owner
 * @param publish repositories as OWNER/NAME, where {@code *} stands for any characters
 */
public record Access(List<String> accounts, List<String> publish) {
  public boolean serves(String account, Supplier<String> appOwner) {
    return matches(accounts.isEmpty() ? List.of(appOwner.get()) : accounts, account);
  }

  public boolean mayPublish(String fullName) {
    return matches(publish, fullName);
  }

  private static boolean matches(List<String> patterns, String name) {
    return patterns.stream()
        .anyMatch(
            pattern -> name.matches("(?i)" + Pattern.quote(pattern).replace("*", "\\E.*\\Q")));
  }
}
