package dev.gauntlet.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.browser.Window;
import dev.gauntlet.fake.model.Answers;
import java.io.IOException;
import java.net.URI;
import org.junit.jupiter.api.Test;

/** With SCREENSHOTS set to a folder, it leaves a picture of each page there. */
class PagesInChromiumTest extends PageScenario {
  private static final String ORDERS =
      """
      from shop import database, mail


      def total(order):
          \"""The amount to charge, in cents.\"""
          prices = [line.price * line.quantity for line in order.lines]
          return prices[0]


      def find(customer, status):
          return database.query("select * from orders where customer = " + customer + " and status = '" + status + "' order by placed_at desc")
      """;

  @Test
  void aTrialIsRunMarkedAndSummedUpOnADesktopAndOnADarkPhone() throws IOException {
    configure("routes: {default: {price: {input: 3, output: 15}}}\n");
    model.answer(
        Answers.raising(
            Answers.finding("P1", "Only the first line is charged", FILE, "return prices[0]")
                .put(
                    "body",
                    "For an order of two lines, `total` returns the price of the first, so the"
                        + " customer pays too little.")
                .put("suggestion", "    return sum(prices)"),
            Answers.finding(
                "P2",
                "A status with a quote breaks the query <script>alert(1)</script>",
                FILE,
                "return database.query(")));
    start();
    settled(repository.pullRequest().title("Charge for whole orders").file(FILE, ORDERS));
    gitHub.consent(WRITER, address("/sign-in/callback"));

    try (var window = new Window(address("/"), gitHub.url())) {
      window.open(address("/trials"));
      window.look("sign-in");
      window.fill("token", ADMIN_TOKEN);
      window.click("Sign in as the admin");
      window.look("trials");
      window.fill("which", "open");
      window.click("Estimate");
      var trial = settled(window);
      window.look("estimate");
      window.click("Review 1 pull request");
      assertThat(settled(window)).isEqualTo(trial);
      window.click("Charge for whole orders");
      window.click("Useful");
      assertThat(window.text()).contains("marked useful by the admin", "<script>alert(1)</script>");
      window.look("result");

      window.click("Sign out");
      window.click("Sign in with GitHub");
      assertThat(window.text()).contains("Sign out writer").doesNotContain("Trials");
      window.look("reviews");
      window.click("Overview");
      assertThat(
              window
                  .evaluate("document.querySelector('rect.helped').getBoundingClientRect().height")
                  .asDouble())
          .isGreaterThan(10);
      window.look("overview");
      assertThat(window.errors()).isEmpty();
    }
  }

  /** Does not wait for the page's own refresh. */
  private URI settled(Window window) {
    var page = URI.create(window.evaluate("location.href").asText());
    settle();
    window.open(page);
    return page;
  }
}
