package dev.gauntlet.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.app.AppScenario;
import java.net.URLEncoder;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** The App with sign-in, and people who visit its pages. */
abstract class PageScenario extends AppScenario {
  @BeforeEach
  final void addSignIn() {
    variables.putAll(gitHub.signInSettings());
  }

  Visitor visitor() {
    return new Visitor(http, this::address);
  }

  Visitor admin() {
    var visitor = visitor();
    visitor.get("/sign-in");
    visitor.read(Visitor.location(visitor.submit("/sign-in", "token", ADMIN_TOKEN)));
    return visitor;
  }

  Visitor person(String login) {
    var visitor = visitor();
    visitor.read(Visitor.location(visitor.get(consented(visitor, login, "/"))));
    return visitor;
  }

  /** The address to which GitHub sends {@code visitor} back. */
  String consented(Visitor visitor, String login, String next) {
    gitHub.consent(login, address("/sign-in/callback"));
    return Visitor.location(
        visitor.get(
            Visitor.location(
                visitor.get("/sign-in/github?next=" + URLEncoder.encode(next, UTF_8)))));
  }

  /** The paths of the result pages that {@code page} links to. */
  static List<String> runsOn(String page) {
    return Visitor.found("href=\"(/runs/[^\"]+)", page);
  }

  String newestRun() {
    return runsOn(admin().read("/")).getFirst();
  }

  static String findingOn(String page) {
    return Visitor.found("<article [^>]*id=\"([^\"]+)", page).getFirst();
  }
}
