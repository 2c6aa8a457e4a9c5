package dev.gauntlet.review.anchor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.GeneratedChange;
import dev.gauntlet.result.Severity;
import dev.gauntlet.review.change.Change;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class AnchorPropertiesTest {
  private static final List<String> LINES =
      List.of(
          "}",
          "",
          "  return null;",
          "\tx# = y - 1;",
          "- item#",
          "++i;",
          "größe(#, \"a b\");\r",
          "callSomethingLong(#, andMore);");

  @Property(tries = 6, seed = "1", shrinking = ShrinkingMode.OFF)
  void changedLinesAreFoundHoweverTheyAreQuotedAndInventedOnesNever(@ForAll long seed)
      throws IOException {
    var random = new Random(seed);
    var before = new HashMap<String, byte[]>();
    var after = new HashMap<String, byte[]>();
    for (var i = 0; i < 20; i++) {
      var old = Stream.generate(() -> line(random)).limit(40).toList();
      before.put(i + ".c", String.join("", old).getBytes(UTF_8));
      after.put(
          i + ".c",
          (old.stream()
                      .map(line ->
                          random.nextInt(3) > 0 ? line : line(random).repeat(random.nextInt(3)))
                      .collect(joining())
                  + "end")
              .getBytes(UTF_8));
    }
    try (var change = new GeneratedChange(before, after)) {
      var anchors =
          new Anchors(new Change(change.objects, "main", "main", "change", ""), change.files);
      assertThat(change.files).hasSize(20);
      for (var file : change.files) {
        var head = change.objects.text(file.after()).lines();
        for (var edit : file.edits()) {
          assertFound(anchors, file, head, run(edit.added(), random), "+", random);
          assertFound(anchors, file, head, run(edit.removed(), random), "-", random);
          var invented = String.join("\n", edit.added()) + "nowhere";
          assertThat(anchors.of(claim(file, invented.replace("\n", " "), edit.newLine())))
              .isEqualTo(new Anchor.Nowhere());
        }
      }
    }
  }

  private static void assertFound(
      Anchors anchors,
      ChangedFile file,
      List<String> head,
      List<String> run,
      String marker,
      Random random) {
    var bare = String.join("", run).replaceAll("\\s", "");
    if (bare.isEmpty()) {
      return;
    }
    var rewrapped =
        bare.chars()
            .mapToObj(c -> (char) c + (random.nextInt(4) == 0 ? "\n  " : ""))
            .collect(joining());
    var marked = run.stream().map(line -> marker + line).collect(joining("\n", "@@ 7\n", ""));
    for (var quote : List.of(String.join("\n", run), rewrapped, marked)) {
      assertThat(anchors.of(claim(file, quote, random.nextInt(-5, 99))))
          .as(quote)
          .isInstanceOfSatisfying(
              Anchor.Changed.class,
              anchor -> {
                assertThat(String.join("", anchor.code()).replaceAll("\\s", "")).contains(bare);
                assertThat(anchor.endLine()).isBetween(anchor.line(), head.size());
                if (marker.equals("+")) {
                  assertThat(anchor.code())
                      .isEqualTo(head.subList(anchor.line() - 1, anchor.endLine()));
                }
              });
    }
  }

  private static List<String> run(List<String> lines, Random random) {
    var from = random.nextInt(Math.max(1, lines.size()));
    return lines.stream().skip(from).limit(1 + random.nextInt(4)).toList();
  }

  private static String line(Random random) {
    return LINES.get(random.nextInt(LINES.size())).replace("#", String.valueOf(random.nextInt(20)))
        + "\n";
  }

  private static Claim claim(ChangedFile file, String quote, int line) {
    return new Claim(
        null,
        file.path(),
        line,
        quote,
        "Title",
        "Body",
        null,
        null,
        Severity.P1,
        1,
        null,
        null,
        null);
  }
}
