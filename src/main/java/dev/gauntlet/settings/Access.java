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
  private static final String ALL = "*";
  private static final String LOGIN = "[A-Za-z0-9][\\w-]*";

  /** No wildcard within a login: anybody can register a name that would match it. */
  private static final Pattern ACCOUNT = Pattern.compile("\\*|(?!(?i:all|true|false)$)" + LOGIN);

  private static final Pattern REPOSITORY =
      Pattern.compile("\\*|(\\*|" + LOGIN + ")/[\\w.*-]+(?<!\\.git)");

  /** An entry that could match nothing is refused, since no review would ever point to it. */
  static Access from(YamlValue.Fields file) {
    var accounts = file.written("accounts").map(Access::accounts).orElse(List.of());
    return new Access(
        accounts,
        file.written("publish").map(value -> publish(value, accounts)).orElse(List.of(ALL)));
  }

  private static List<String> accounts(YamlValue value) {
    if (value.items().isEmpty()) {
      throw value.error(
          "\"accounts\" is empty. List some logins, or remove the key to serve the App's owner");
    }
    return value.items().stream()
        .map(item -> entry(item, ACCOUNT, "a login such as acme, or \"*\" for every account"))
        .toList();
  }

  private static List<String> publish(YamlValue value, List<String> accounts) {
    if (value.items().isEmpty() && !value.isEmptyList()) {
      throw value.error(
          "\"publish\" has no value. List some repositories, write [] for none, or remove the key"
              + " for all");
    }
    return value.items().stream().map(item -> repository(item, accounts)).toList();
  }

  static String repository(YamlValue item, List<String> accounts) {
    var name =
        entry(
            item,
            REPOSITORY,
            "OWNER/NAME, such as acme/shop or acme/*, with no address and no .git");
    var owner = name.split("/", 2)[0];
    if (!owner.equals(ALL) && !accounts.isEmpty() && !matches(accounts, owner)) {
      throw item.error(
          "%s is never reviewed, because \"accounts\" does not list %s".formatted(name, owner));
    }
    return name;
  }

  /** The error leaves the text out: a pasted address may hold a token. */
  private static String entry(YamlValue item, Pattern form, String wanted) {
    if (!form.matcher(item.unfolded()).matches()) {
      throw item.error("each entry must be " + wanted);
    }
    return item.text();
  }

  public boolean serves(String account, Supplier<String> appOwner) {
    return matches(accounts.isEmpty() ? List.of(appOwner.get()) : accounts, account);
  }

  public boolean mayPublish(String fullName) {
    return matches(publish, fullName);
  }

  static boolean matches(List<String> patterns, String name) {
    return patterns.stream()
        .anyMatch(
            pattern -> name.matches("(?i)" + Pattern.quote(pattern).replace("*", "\\E.*\\Q")));
  }
}
