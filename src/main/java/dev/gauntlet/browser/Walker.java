package dev.gauntlet.browser;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.result.Preview;
import dev.gauntlet.result.Wording;
import java.net.URI;
import java.time.Duration;
import java.util.List;

/** One walk: show the guide the page, do what it says, and again, until it gives a result. */
final class Walker {
  private static final int MOST_ACTIONS = 10;
  private static final int MOST_TYPED = 500;
  private static final int PAGE_CHARACTERS = 16_000;
  private static final Duration TO_COME_UP = Duration.ofMinutes(1);

  private final DevTools tools;
  private final Site site;
  private final String start;
  private final String errand;
  private final Guide guide;
  private final Journal journal = new Journal();
  private int shownFrom;

  Walker(DevTools tools, Site site, URI start, String errand, Guide guide) {
    this.start = start.toString();
    this.tools = tools;
    this.site = site;
    this.errand = errand;
    this.guide = guide;
  }

  Walk walk() {
    try (var windows = new Windows(tools, site, journal)) {
      enter(windows.front());
      for (var turnsLeft = Guide.MOST_TURNS - 1; turnsLeft >= 0; turnsLeft--) {
        var tab = windows.front();
        var address = tab.address();
        var outline = site.holds(address) ? tab.outline() : new Outline();
        journal.screenshot(tab.screenshot());
        var documents = tab.documents();
        var move =
            guide.next(journal.sight(errand, page(address, tab.status(), outline), turnsLeft));
        if (move.actions().isEmpty() && move.result() != null) {
          return site.holds(address) || move.result() == Preview.Outcome.SKIPPED
              ? journal.ended(move.result(), move.seen(), true)
              : journal.ended(
                  Preview.Outcome.SKIPPED,
                  "The walk ended at %s, which is not allowed".formatted(Site.originOf(address)),
                  true);
        }
        journal.step("Saw: " + move.seen());
        if (turnsLeft > 0) {
          act(move.actions(), windows, new Shown(tab, documents, outline));
        }
      }
      return journal.ended(
          Preview.Outcome.SKIPPED,
          "The walk came to no result in %d turns".formatted(Guide.MOST_TURNS),
          true);
    } catch (BrowserException | Misstep | Guide.Silent e) {
      return journal.ended(Preview.Outcome.SKIPPED, String.valueOf(e.getMessage()), false);
    }
  }

  /** A site that does not show its first page costs no question. */
  private void enter(Tab tab) {
    var deadline = System.nanoTime() + TO_COME_UP.toNanos();
    var error = tab.open(start);
    while (error.equals(site.notYetUp()) && System.nanoTime() - deadline < 0) {
      tools.pause(Duration.ofMillis(250));
      error = tab.open(start);
    }
    tab.settle();
    var address = tab.address();
    if (address.startsWith("http") && !site.holds(address)) {
      throw new BrowserException(
          "The first page leads to %s, which is not allowed. It may want a sign-in."
              .formatted(Site.originOf(address)));
    } else if (site.closed().contains(tab.status())) {
      throw new BrowserException(
          "The first page answers %d: the site is down, or wants a sign-in."
              .formatted(tab.status()));
    } else if (!error.isEmpty() && !error.equals("net::ERR_HTTP_RESPONSE_CODE_FAILURE")) {
      throw new BrowserException("The first page could not be opened (%s).".formatted(error));
    }
    journal.step("Opened " + start);
  }

  private String page(String address, int status, Outline outline) {
    if (!site.holds(address)) {
      return "The window is at %s, which is not allowed."
          .formatted(Journal.line(Site.originOf(address), 300));
    }
    var text = outline.text();
    shownFrom = shownFrom < text.length() ? shownFrom : 0;
    var from = text.lastIndexOf('\n', shownFrom) + 1;
    var to = text.lastIndexOf('\n', shownFrom + PAGE_CHARACTERS) + 1;
    return Journal.line(address, 300)
        + (status == 0 ? "" : " (HTTP " + status + ")")
        + "\n"
        + text.substring(from, to)
        + (to < text.length() ? "(The page goes on.)" : "");
  }

  /** What the guide was looking at. */
  private record Shown(Tab tab, int documents, Outline outline) {
    boolean isStill(Tab front) {
      return front.equals(tab) && front.documents() == documents;
    }
  }

  /** Stops at the first action that fails, since the later ones count on it. */
  private void act(List<Guide.Action> actions, Windows windows, Shown shown) {
    var tab = windows.front();
    for (var action : actions.stream().limit(MOST_ACTIONS).toList()) {
      try {
        if (action.control() != null && !shown.isStill(tab)) {
          throw new Misstep("another page has been opened since");
        }
        journal.step(perform(action, tab, shown.outline));
        tab = windows.settled(tab);
        shownFrom = shown.isStill(tab) ? shownFrom : 0;
      } catch (Misstep e) {
        journal.step("Could not %s: %s".formatted(action.kind().word(), e.getMessage()));
        windows.settled(tab);
        return;
      }
    }
  }

  /** Gives the step in words. */
  private String perform(Guide.Action action, Tab tab, Outline outline) {
    var text = Wording.clip(requireNonNullElse(action.text(), ""), MOST_TYPED);
    int control = requireNonNullElse(action.control(), 0);
    var hands = new Hands(tab);
    return switch (action.kind()) {
      case OPEN -> open(tab, text);
      case CLICK -> done("Clicked " + outline.label(control), () -> hands.click(control));
      case HOVER -> done("Pointed at " + outline.label(control), () -> hands.hover(control));
      case TYPE ->
          done(
              "Typed \"%s\" into %s".formatted(text, outline.label(control)),
              () -> hands.type(control, text));
      case SELECT ->
          done(
              "Selected \"%s\" in %s".formatted(text, outline.label(control)),
              () -> hands.select(control, text));
      case PRESS -> done("Pressed " + text, () -> hands.press(text));
      case WAIT -> done("Waited 2 s", () -> tools.pause(Duration.ofSeconds(2)));
      case MORE -> done("Read on", () -> shownFrom += PAGE_CHARACTERS);
    };
  }

  private static String done(String words, Runnable deed) {
    deed.run();
    return words;
  }

  private String open(Tab tab, String text) {
    var here = tab.address();
    var address =
        text.startsWith("/") ? Site.originOf(site.holds(here) ? here : start) + text : text;
    var error = tab.open(address);
    return "Opened " + address + (error.isEmpty() ? "" : " (" + error + ")");
  }
}
