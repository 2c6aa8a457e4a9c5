package dev.gauntlet.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class DiffPropertiesTest {
  private static final String MARK = "MARK";
  private static final List<String> PIECES =
      List.of(
          "a\n",
          "b\n",
          "}\n",
          "\n",
          "c\r\n",
          "d",
          "\r",
          "\0",
          "é",
          "\342\202",
          "\f",
          "@@ -1 +1 @@\n");

  /** Each try holds forty files, two of which are long enough for git to compare them. */
  @Property(tries = 8, seed = "1", shrinking = ShrinkingMode.OFF)
  void editsTurnTheOldLinesIntoTheNewAndAreNumberedAsByGit(@ForAll long seed) throws IOException {
    var random = new Random(seed);
    var before = new HashMap<String, byte[]>();
    var after = new HashMap<String, byte[]>();
    for (var i = 0; i < 40; i++) {
      var pieces = pieces(random, i < 2 ? 6_000 : random.nextInt(40));
      before.put(i + ".c", String.join("", pieces).getBytes(ISO_8859_1));
      for (var edits = random.nextInt(6); edits > 0; edits--) {
        var at = random.nextInt(pieces.size() + 1);
        pieces.subList(at, Math.min(pieces.size(), at + random.nextInt(4))).clear();
        pieces.addAll(at, pieces(random, random.nextInt(4)));
      }
      pieces.add(random.nextInt(pieces.size() + 1), MARK);
      after.put(i + ".c", String.join("", pieces).getBytes(ISO_8859_1));
    }
    try (var change = new GeneratedChange(before, after)) {
      var marks = new ArrayList<String>();
      for (var file : change.files) {
        var lines = new ArrayList<>(change.objects.text(file.before()).lines());
        var shift = 0;
        for (var edit : file.edits()) {
          assertThat(edit.newLine()).isEqualTo(edit.oldLine() + shift);
          var replaced = lines.subList(edit.newLine() - 1, edit.oldEnd() - 1 + shift);
          assertThat(replaced).isEqualTo(edit.removed());
          replaced.clear();
          replaced.addAll(edit.added());
          shift += edit.added().size() - edit.removed().size();
          for (var i = 0; i < edit.added().size(); i++) {
            if (edit.added().get(i).contains(MARK)) {
              marks.add("%s:%d:%s".formatted(file.path(), edit.newLine() + i, MARK));
            }
          }
        }
        assertThat(lines).isEqualTo(change.objects.text(file.after()).lines());
      }
      assertThat(marks)
          .hasSize(40)
          .isEqualTo(change.scratch.git("grep", "-ano", MARK).lines().toList());
    }
  }

  private static List<String> pieces(Random random, int count) {
    return Stream.generate(() -> PIECES.get(random.nextInt(PIECES.size())))
        .limit(count)
        .collect(toCollection(ArrayList::new));
  }
}
