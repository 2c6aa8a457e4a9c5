package dev.gauntlet.model;

import dev.gauntlet.fake.model.FakeModel;
import dev.gauntlet.settings.Route;
import dev.gauntlet.settings.Route.Vendor;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;

/** A route with defaults, of which a test changes what it is about. */
final class Routes {
  final Vendor vendor;
  URI url;
  String name = "default";
  String key = FakeModel.KEY;
  String effort;
  Duration timeout = Duration.ofMinutes(1);
  boolean stream = true;

  Routes(Vendor vendor, URI url) {
    this.vendor = vendor;
    this.url = url;
  }

  Route build() {
    return new Route(
        name,
        vendor,
        "fake",
        url,
        key,
        "GAUNTLET_MODEL_KEY",
        100_000,
        8_000,
        effort,
        timeout,
        stream,
        Optional.empty());
  }
}
