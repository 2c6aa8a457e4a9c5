package dev.gauntlet.acceptance.specify;

import dev.gauntlet.acceptance.spec.Specification;
import dev.gauntlet.acceptance.spec.SpecificationText;
import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import java.nio.file.Path;
import java.util.List;

/**
 * What is to be specified.
 *
 * @param earlier the specifications that were posted on it before
 */
public record Ticket(Specification.Origin origin, String title, String text, List<String> earlier) {
  public Ticket {
    title = Secrets.mask(title.strip());
    text = Secrets.mask(text.strip());
  }

  /** The first line is its title, and the file's name its ref. */
  public static Ticket inFile(Path file, String text) {
    var ref =
        String.valueOf(file.getFileName())
            .replaceFirst("(?<=.)\\.[^.]*$", "")
            .replaceAll("[^\\p{Alnum}]+", "-")
            .replaceAll("^-|-$", "");
    return new Ticket(
        new Specification.Origin(
            "file",
            Specification.Kind.TICKET,
            ref.isEmpty() ? "ticket" : ref.substring(0, Math.min(ref.length(), 40)),
            file.toString(),
            null),
        Wording.clip(
            text.strip().lines().findFirst().orElse("").replaceFirst("^\uFEFF?#* *", ""), 200),
        text,
        SpecificationText.isIn(text) ? List.of(text) : List.of());
  }
}
