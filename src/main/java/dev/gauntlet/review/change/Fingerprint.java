package dev.gauntlet.review.change;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Edit;
import dev.gauntlet.settings.Seat;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** A hash by which something is known again, and which nobody can make collide. */
public final class Fingerprint {
  private Fingerprint() {}

  public static String of(Object... parts) {
    return of(Stream.of(parts));
  }

  /** Of the parts' text forms. */
  public static String of(Stream<?> parts) {
    try {
      var digest = MessageDigest.getInstance("SHA-256");
      parts
          .map(String::valueOf)
          .forEach(part -> digest.update((part.length() + ":" + part).getBytes(UTF_8)));
      return HexFormat.of().formatHex(digest.digest(), 0, 16);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Of what was done to a file, wherever in it the edits now stand. */
  public static String of(ChangedFile file, List<Edit> edits) {
    var sides =
        Stream.of(file.before(), file.after())
            .map(side -> side.map(version -> version.mode() + version.crlf()));
    var lines =
        edits.stream()
            .flatMap(edit ->
                Stream.concat(Stream.of(edit.removed().size(), edit.added().size()), edit.lines()));
    return of(
        Stream.of(Stream.of(file.oldPath(), file.path()), sides, lines).flatMap(parts -> parts));
  }

  /** Of the models that may answer for a seat. */
  public static String of(Seat seat) {
    return of(seat.routes().map(route -> route + " " + route.url() + " " + route.effort()));
  }
}
