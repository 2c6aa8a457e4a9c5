package dev.gauntlet.model;

import dev.gauntlet.result.Wording;
import dev.gauntlet.settings.Route;
import java.util.regex.Pattern;

/** Words causes for a check run that may be public: never the key, never an address. */
record Causes(Route route) {
  private static final int LONGEST_QUOTE = 300;
  private static final String HIDDEN = "[hidden]";

  /** Gateways name their upstream's address, and vendors echo the ends of a key. */
  private static final Pattern ADDRESS_OR_KEY =
      Pattern.compile("https?://\\S+|\\b\\d{1,3}(\\.\\d{1,3}){3}(:\\d+)?|\\bsk-[\\w*.-]+");

  String of(String event) {
    return route + " " + event;
  }

  String of(String event, String quote) {
    return quote.isBlank() ? of(event) : of(event) + ": " + publishable(quote);
  }

  String checkKey() {
    return (route.key() == null ? "; set " : "; check ") + route.keySetting();
  }

  String checkUrl() {
    return check("GAUNTLET_MODEL_URL");
  }

  String checkModelAndUrl() {
    return check("GAUNTLET_MODEL and GAUNTLET_MODEL_URL");
  }

  private String check(String variables) {
    return route.name().equals("default")
        ? "; check " + variables
        : "; check the route \"%s\" in the operator's settings".formatted(route.name());
  }

  private String publishable(String quote) {
    var key = route.key();
    var text = key == null || key.isBlank() ? quote : quote.replace(key, HIDDEN);
    text = ADDRESS_OR_KEY.matcher(text).replaceAll(HIDDEN);
    text = text.replaceAll("(?i)" + Pattern.quote(hostOf(route)) + "(:\\d+)?", HIDDEN);
    text = text.replaceAll("[\\s\\p{Cntrl}]+", " ").strip().replaceFirst("\\.$", "");
    return Wording.clip(text, LONGEST_QUOTE);
  }

  /** {@code URI.getHost} knows no name with an underscore, as containers often have. */
  static String hostOf(Route route) {
    return String.valueOf(route.url().getAuthority()).replaceAll("^.*@|:\\d+$", "");
  }
}
