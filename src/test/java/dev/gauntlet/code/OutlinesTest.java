package dev.gauntlet.code;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.git.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What is learnt from a part of a file is what the whole would tell. */
class OutlinesTest {
  @Test
  void onThisProjectsOwnCode() throws IOException {
    try (var files = Files.walk(Path.of("src/main/java"))) {
      var all = new ArrayList<>(files.filter(Files::isRegularFile).sorted().toList());
      Collections.shuffle(all, new Random(7));
      for (var file : all.subList(0, 4)) {
        assertThatPartsAgreeWithTheWhole(file.toString(), Files.readString(file));
      }
    }
  }

  @Test
  void whereEmptyLinesLieInStringsAndBeforeAnElse() {
    assertThatPartsAgreeWithTheWhole(
        "a.py",
        """
        def first(a):
            '''Says.

            def inside(): pass
            '''
            if a:
                return 1

            # Otherwise.
            else:
                return 2

        class Second:

            def one(self):
                text = 1

                return text

            def two(self):
                pass
        """);
    assertThatPartsAgreeWithTheWhole(
        "a.go",
        """
        package a

        import (
        \t"fmt"

        \t"example.org/shop"
        )

        var text = `

        func inside() {
        `

        func after() {
        \tfmt.Println(shop.Name)
        }
        """);
  }

  @Test
  void inAnEnumWithMembersAndUnderAConditional() {
    assertThatPartsAgreeWithTheWhole(
        "A.java",
        """
        enum A {
          ONE,

          TWO;

          int first() {
            return 1;
          }

          int second() {
            return 2;
          }
        }
        """);
    assertThatPartsAgreeWithTheWhole(
        "a.c",
        """
        int first(void)
        {
            one();

        #ifdef TWO
            two();

            three();
        #endif
            return 0;
        }

        int second(void)
        {
            return 1;
        }
        """);
  }

  @Test
  void afterAByteOrderMarkOrAShebang() {
    assertThatPartsAgreeWithTheWhole("A.cs", "\uFEFFusing Shop.Carts;\n\nclass A {\n}\n");
    assertThatPartsAgreeWithTheWhole("a.py", "\uFEFFimport shop\n\ndef first():\n    pass\n");
    for (var start : List.of("\uFEFF", "#!/usr/bin/env php\n", "<p>Hello</p>\n\n")) {
      assertThatPartsAgreeWithTheWhole("a.php", start + "<?php\n\nfunction first() {\n}\n");
    }
  }

  @Test
  void aroundAHeredocAndATagOfSeveralLines() {
    assertThatPartsAgreeWithTheWhole(
        "a.rb", "def first\n  <<~TEXT\n    One.\n\n    Two.\n\n  TEXT\nend\n");
    assertThatPartsAgreeWithTheWhole(
        "a.tsx",
        """
        export const Name = ({
          children,
          ...props
        }: Props) => (
          <span
            {...props}
          >
            {children}
          </span>
        );
        """);
  }

  @Test
  void whereOneLineIsVeryLong() {
    assertThatPartsAgreeWithTheWhole(
        "a.py", "def logo():\n    return '%s'\n".formatted("x".repeat(2_000)));
  }

  @Test
  void theRestOfAClassIsNotParsed() {
    var method = "  int step%d() {\n    return other%<d();\n  }\n\n";
    var text =
        IntStream.range(0, 20)
            .mapToObj(method::formatted)
            .collect(joining("", "class A {\n", "}\n"));

    var part = outlines("A.java", text).around(only(31)).orElseThrow();

    assertThat(part.definitions()).extracting(Definition::name).containsExactly("A", "step7");
    assertThat(part.references()).extracting(Reference::name).containsExactly("other7");
  }

  /** Padded, so that no part is most of the file. */
  static void assertThatPartsAgreeWithTheWhole(String path, String text) {
    var comment = path.matches(".*\\.(py|rb)") ? "# " : "// ";
    var padded = text + "\n" + (comment + "Padding.\n").repeat(text.length() / 8);
    var whole = Language.of(path).orElseThrow().outline(padded);
    var outlines = outlines(path, padded);

    assertThat(outlines.imports()).isEqualTo(whole.imports());
    for (var definition : whole.definitions()) {
      var line = definition.nameLine();
      assertThat(outlines.at(only(line)).orElseThrow().enclosing(line))
          .as("%s:%d", path, line)
          .isEqualTo(whole.enclosing(line));
    }
  }

  private static Outlines outlines(String path, String text) {
    return Outlines.of(Language.of(path).orElseThrow(), new Text(text.lines().toList(), List.of()))
        .orElseThrow();
  }

  private static BitSet only(int line) {
    var lines = new BitSet();
    lines.set(line);
    return lines;
  }
}
