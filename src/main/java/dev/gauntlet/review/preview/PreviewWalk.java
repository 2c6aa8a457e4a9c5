package dev.gauntlet.review.preview;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.browser.Browser;
import dev.gauntlet.browser.BrowserException;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.FindingBuilder;
import dev.gauntlet.result.Preview;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.ask.Caller;
import dev.gauntlet.review.batch.Batch;
import dev.gauntlet.review.batch.Room;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.FindingIds;
import dev.gauntlet.review.change.Fingerprint;
import dev.gauntlet.review.evidence.Recognition;
import dev.gauntlet.review.memory.Memory;
import dev.gauntlet.review.procedure.Prompts;
import dev.gauntlet.review.prompt.Briefing;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.Seat;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The last step of a review: finds the head's preview and has a model walk what the change does.
 *
 * @param files those that reviewers may read
 */
public record PreviewWalk(
    Change change,
    List<ChangedFile> files,
    Briefing briefing,
    OperatorSettings operator,
    Caller caller,
    Memory memory) {
  private static final String ERRAND = Prompts.read("walk/preview.md");
  private static final int MOST_BACKGROUND = 20_000;

  public Result addTo(Result result, Previews previews, Consumer<String> progress) {
    var preview = find(previews, progress);
    var findings =
        preview.result() == Preview.Outcome.FAIL ? List.of(findingOf(preview)) : List.<Finding>of();
    return result.with(
        preview,
        Recognition.known(findings, result, memory),
        caller.usage(result.usage().rememberedFiles()));
  }

  private Preview find(Previews previews, Consumer<String> progress) {
    var facing = files.stream().filter(file -> BrowserFacing.is(file.path())).toList();
    var seat = operator.seatFor(Preview.AGENT);
    if (facing.isEmpty()) {
      return Preview.skipped("No changed file is browser-facing.");
    } else if (operator.previewHosts().entries().isEmpty()) {
      return Preview.skipped("The operator's previewHosts allows no host.");
    } else if (seat.isEmpty()) {
      return Preview.skipped("The walk needs a model, and " + Caller.NO_MODEL + ".");
    }
    var failures = new ArrayList<String>();
    var found =
        previews.deployments().addressesOf(change.head(), failures::add).stream()
            .flatMap(PreviewWalk::parsed)
            .distinct()
            .toList();
    var allowed = found.stream().filter(operator.previewHosts()::allows).toList();
    if (allowed.isEmpty()) {
      return Preview.skipped(whyNone(found, failures));
    }
    // Checks that end later can change the order of the addresses, so any of them counts.
    var keys = allowed.stream().map(address -> keyOf(address, seat.get())).toList();
    return memory.recall(keys, Preview.class).values().stream()
        .findAny()
        .orElseGet(() -> walk(allowed, facing, seat.get(), previews, progress));
  }

  private String keyOf(URI address, Seat seat) {
    return Fingerprint.of(
        Preview.AGENT,
        change.base(),
        change.head(),
        address,
        Fingerprint.of(seat),
        operator.previewHosts());
  }

  private Preview walk(
      List<URI> addresses,
      List<ChangedFile> facing,
      Seat seat,
      Previews previews,
      Consumer<String> progress) {
    var obstacle = caller.obstacle(0).or(previews.sandbox()::whyUnavailable);
    if (obstacle.isPresent()) {
      return Preview.skipped(Wording.sentence("The walk could not begin. " + obstacle.get()));
    }
    var start = addresses.getFirst();
    progress.accept("Walking the preview at " + shown(start));
    var room = new Room(Math.min(Room.of(seat).total() / 3, MOST_BACKGROUND));
    var others = addresses.stream().skip(1).limit(5).map(PreviewWalk::shown).collect(joining("\n"));
    var background =
        briefing.forReviewers(Batch.of(facing, room).getFirst()).text()
            + Listing.prose("OTHER ADDRESSES OF THIS CHANGE", others, room.prose());
    try (var browser = Browser.reaching(operator.previewHosts(), previews.sandbox())) {
      var walk = browser.walk(start, ERRAND, new ModelGuide(caller, seat, background));
      var key = keyOf(start, seat);
      var preview =
          new Preview(
              true,
              walk.result(),
              shown(start),
              walk.notes(),
              walk.steps(),
              walk.consoleErrors(),
              walk.refused(),
              new Screenshots(previews.folder().resolve("previews")).keep(walk, key));
      if (walk.concluded()) {
        memory.remember(Map.of(key, preview));
      }
      return preview;
    } catch (BrowserException e) {
      return Preview.skipped(String.valueOf(e.getMessage()));
    }
  }

  private static String shown(URI address) {
    return Wording.clip(Secrets.mask(address.toString()), 300);
  }

  private static Stream<URI> parsed(String address) {
    try {
      return Stream.of(new URI(address)).filter(uri -> uri.getHost() != null);
    } catch (URISyntaxException _) {
      return Stream.empty();
    }
  }

  private String whyNone(List<URI> found, List<String> failures) {
    var hosts =
        found.stream()
            .map(uri -> uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort()))
            .filter(host -> !host.equals(operator.gitHub().getAuthority()))
            .map(host -> Wording.clip(Secrets.mask(host), 100))
            .distinct()
            .toList();
    var cause =
        hosts.isEmpty()
            ? "No deployment or check of this head names a preview. Review it again once one is"
                + " deployed."
            : "No preview of this head is on a host in previewHosts. Its deployments and checks name %s."
                .formatted(Wording.some(hosts, 5));
    return (cause + " " + String.join(" ", failures)).strip();
  }

  /** A model's reading of a page, with no run on the base to compare: never a blocker. */
  private Finding findingOf(Preview preview) {
    return new FindingBuilder(
            new FindingIds("f-preview-").next("", change.head()),
            Preview.AGENT,
            Severity.P2,
            "The change went wrong in its deployed preview",
            preview.notes())
        .because(
            "A model saw this at %s. The base was not walked, so the fault may be older than the change."
                .formatted(preview.url()),
            Finding.Trigger.CONSTRUCTED,
            0.7)
        .fixedBy("Repeat the steps of the preview walk, and mend what they show.", null)
        .build();
  }
}
