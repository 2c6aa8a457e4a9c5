package dev.gauntlet.settings;

import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The hosts that a browser may reach. Each is a name or an address, with a port unless 80 and 443
 * are meant. A {@code *} in the first label stands for any characters but a dot.
 */
public record PreviewHosts(List<String> entries) {
  private static final String PORT = "(:[1-9]\\d{0,4})?";
  private static final Pattern EXACT =
      Pattern.compile("([a-z0-9-]+(\\.[a-z0-9-]+)*|\\[[0-9a-f:]+])" + PORT);
  private static final Pattern WILD =
      Pattern.compile("[a-z0-9-]*\\*[a-z0-9-]*(\\.[a-z0-9-]+)+\\.[a-z][a-z0-9-]*" + PORT);

  static PreviewHosts from(YamlValue yaml) {
    return new PreviewHosts(yaml.items().stream().map(PreviewHosts::entry).toList());
  }

  private static String entry(YamlValue item) {
    var entry = item.unfolded().toLowerCase(Locale.ROOT);
    if (!EXACT.matcher(entry).matches() && !WILD.matcher(entry).matches()) {
      throw item.error(
          "a preview host must look like preview.example.com, \"pr-*.example.com\" or"
              + " localhost:8080: no scheme, no path, and at most one *, in the first of three or"
              + " more labels");
    }
    return entry;
  }

  /** Whether {@code address} is a web address on one of the hosts, with no user name. */
  public boolean allows(URI address) {
    var usualPort =
        switch (String.valueOf(address.getScheme()).toLowerCase(Locale.ROOT)) {
          case "http" -> 80;
          case "https" -> 443;
          default -> -1;
        };
    return usualPort > 0
        && address.getHost() != null
        && address.getRawUserInfo() == null
        && allows(address.getHost(), address.getPort() < 0 ? usualPort : address.getPort());
  }

  public boolean allows(String host, int port) {
    return spellings(host, port)
        .anyMatch(name -> entries.stream().anyMatch(entry -> matches(entry, name)));
  }

  /** Whether it is allowed without the help of a wildcard. */
  public boolean names(String host, int port) {
    return spellings(host, port).anyMatch(entries::contains);
  }

  private static Stream<String> spellings(String host, int port) {
    var name = host.toLowerCase(Locale.ROOT);
    if (!EXACT.matcher(name + ":" + port).matches()) {
      return Stream.empty();
    }
    return port == 80 || port == 443
        ? Stream.of(name + ":" + port, name)
        : Stream.of(name + ":" + port);
  }

  private static boolean matches(String entry, String name) {
    return name.matches(Pattern.quote(entry).replace("*", "\\E[a-z0-9-]+\\Q"));
  }
}
