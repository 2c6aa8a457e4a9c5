package dev.gauntlet.bench;

import dev.gauntlet.browser.Browser;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.cli.Shell;
import dev.gauntlet.fake.FakeSite;
import dev.gauntlet.result.Preview;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.preview.ModelGuide;
import dev.gauntlet.review.procedure.Prompts;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.PreviewHosts;
import dev.gauntlet.settings.SettingsException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

/**
 * Has the model that is set walk a shop on loopback twice: with a planted fault, and without. The
 * model gets the description but no code, so it can only find the fault by using the page.
 */
@Command(
    name = "walk",
    description = "Has the model walk a page with a planted fault, and one without.")
final class WalkTrial implements Callable<Integer> {
  private static final String SHOP =
      """
      <title>Cart</title><nav><a href="/">Home</a></nav><h1>Your cart</h1><p>Mug, 20.00 each</p>
      <label>Quantity <input id=quantity type=number value=1 min=1></label>
      <label>Coupon <input id=coupon></label><button id=update>Update</button>
      <p role=status>Total: <b id=total>20.00</b></p>
      <script>update.onclick = () => {
        const sum = 20 * quantity.value;
        total.textContent = (coupon.value === 'SAVE10' ? sum - DISCOUNT : sum).toFixed(2);
      }</script>
      """;

  private final Shell shell;

  WalkTrial(Shell shell) {
    this.shell = shell;
  }

  /** The status is 0 if the faulty shop fails and the sound one passes. */
  @Override
  public Integer call() throws IOException {
    var environment = shell.environment();
    var operator = OperatorSettings.from(environment);
    var seat =
        operator.seatFor(Preview.AGENT).orElseThrow(() -> new SettingsException(Caller.NO_MODEL));
    var folder = Files.createTempDirectory("gauntlet-walk-");
    var results = new ArrayList<Preview.Outcome>();
    try (var site = new FakeSite();
        var browser =
            Browser.reaching(
                new PreviewHosts(List.of(site.host())), Sandbox.of(operator, environment))) {
      var home = site.page("/", "<title>Shop</title><h1>Shop</h1><a href=/cart>Cart</a>");
      for (var name : List.of("faulty", "sound")) {
        site.page(
            "/cart", SHOP.replace("DISCOUNT", name.equals("faulty") ? "20 * 0.1" : "sum * 0.1"));
        var caller = new Caller(operator.limits(), Allowance.UNLIMITED);
        var description =
            Listing.prose(
                "DESCRIPTION, by the author",
                "Add coupons to the cart: SAVE10 takes 10% off the whole order.",
                1_000);
        var walk =
            browser.walk(
                home, Prompts.read("walk/preview.md"), new ModelGuide(caller, seat, description));
        shell.out().printf("The %s shop: %s. %s%n", name, walk.result().word(), walk.notes());
        Stream.of(
                walk.steps(),
                walk.consoleErrors(),
                walk.saveScreenshots(folder.resolve(name)),
                List.of(caller.usage(0)))
            .flatMap(List::stream)
            .forEach(line -> shell.out().println("  " + line));
        results.add(walk.result());
      }
    }
    return results.equals(List.of(Preview.Outcome.FAIL, Preview.Outcome.PASS)) ? 0 : 1;
  }
}
