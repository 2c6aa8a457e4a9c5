package dev.gauntlet.review.context;

import dev.gauntlet.git.Text;
import dev.gauntlet.review.change.Fingerprint;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Adjoining lines that a model was shown, known by their content alone. An answer is remembered for
 * as long as its passages still stand somewhere in their files.
 *
 * @param opening the hash code of the first line, by which candidates are found quickly
 * @param closing the same for the last
 */
public record Passage(String path, int opening, int closing, int length, String fingerprint) {

  static Stream<Passage> in(String path, Text text, BitSet lines) {
    return IntStream.iterate(
            lines.nextSetBit(1),
            first -> first > 0,
            first -> lines.nextSetBit(lines.nextClearBit(first)))
        .mapToObj(first -> at(path, text.lines(), first - 1, lines.nextClearBit(first) - first));
  }

  public boolean standsIn(Sources sources) {
    var lines = sources.text(path).map(Text::lines).orElse(List.of());
    return IntStream.rangeClosed(0, lines.size() - length)
        .anyMatch(from ->
            lines.get(from).hashCode() == opening
                && lines.get(from + length - 1).hashCode() == closing
                && equals(at(path, lines, from, length)));
  }

  /** A block that no brace closes can grow at its end, so it counts whether it goes on. */
  private static Passage at(String path, List<String> lines, int from, int length) {
    var own = lines.subList(from, from + length);
    var last = own.reversed().stream().filter(line -> !line.isBlank()).findFirst().orElse("");
    var goesOn =
        !last.strip().matches("[}\\])]+;?|end")
            && depth(lines.subList(from + length, lines.size()))
                >= Math.max(1, depth(List.of(last)));
    return new Passage(
        path,
        own.getFirst().hashCode(),
        own.getLast().hashCode(),
        length,
        Fingerprint.of(Stream.concat(own.stream(), Stream.of(goesOn))));
  }

  /** The indentation of the first line that is not blank. */
  private static int depth(List<String> lines) {
    return lines.stream()
        .filter(line -> !line.isBlank())
        .findFirst()
        .map(Text::indentation)
        .orElse(0);
  }
}
