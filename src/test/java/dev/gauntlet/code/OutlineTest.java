package dev.gauntlet.code;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutlineTest {
  @Test
  void theEndingNamesTheLanguageAndItsFamily() {
    assertThat(Language.of("a/B.kt").orElseThrow().familyEndings())
        .containsOnly("java", "kt", "kts");
    assertThat(Language.of("a.ts").orElseThrow().familyEndings())
        .contains("js", "tsx", "svelte", "vue");
    assertThat(Language.of("A.C").orElseThrow().familyEndings()).contains("c", "h", "cpp");
    assertThat(Language.of("notes.txt")).isEmpty();
    assertThat(Language.of("go")).isEmpty();
    assertThat(Language.of("chart.js/Makefile")).isEmpty();
  }

  @Test
  void enclosingDefinitionsComeOutermostFirst() {
    var outline = outline("A.java", "class A {\n  /** Doc. */\n  void f() {\n    g();\n  }\n}");

    assertThat(outline.enclosing(4)).extracting(Definition::name).containsExactly("A", "f");
    assertThat(outline.enclosing(6)).extracting(Definition::name).containsExactly("A");
    assertThat(outline.named("f")).containsExactly(new Definition("f", Kind.FUNCTION, 2, 3, 5));
  }

  @Test
  void aLocalHidesItsNameOnlyInItsOwnFunction() {
    var outline =
        outline("A.java", "class A {\nint f(int n) { return n; }\nint g() { return n; }\n}");

    assertThat(outline.references()).containsExactly(new Reference("n", Kind.VALUE, 3, null));
  }

  @Test
  void oddCharactersMoveNeitherNamesNorLines() {
    var text =
        "\ufeff// 🛒 \0 \ud800 é\r\n".repeat(4000)
            + "/* \r \u2028 */ function größe() { 注文.find() }";
    var outline = outline("a.js", text);

    assertThat(outline.named("größe")).extracting(Definition::nameLine).containsExactly(4001);
    assertThat(outline.references()).contains(new Reference("find", Kind.FUNCTION, 4001, "注文"));
  }

  @Test
  void aSyntaxErrorLeavesTheRest() {
    var outline = outline("A.java", "class A {\n void f() { int = ; }\n void g() { h(); }\n}");

    assertThat(outline.definitions()).extracting(Definition::name).containsExactly("A", "f", "g");
  }

  @Test
  void hugeAndMinifiedTextsAreNotParsed() {
    assertThat(outline("a.js", "f();\n".repeat(220_000))).isEqualTo(Outline.EMPTY);
    assertThat(outline("a.js", "f();".repeat(1000))).isEqualTo(Outline.EMPTY);
    assertThat(outline("a.js", "f();\n".repeat(500) + "g();".repeat(300)).references())
        .hasSize(800);
  }

  @Test
  void deepNestingOverflowsNoStack() {
    var text = "const a = " + "(\n".repeat(10_000) + "1" + ")\n".repeat(10_000);

    assertThat(outline("a.js", text).named("a")).hasSize(1);
    assertThat(Language.of("a.js").orElseThrow().differOnlyInFormat(text, " " + text)).isTrue();
  }

  @Test
  void aRunawayIsCutShort() {
    assertThat(outline("a.js", "a" + ".b()\n".repeat(200_000))).isEqualTo(Outline.EMPTY);
  }

  @Test
  void textsThatWouldAbortANativeScannerAreNotParsed() {
    var stairs =
        IntStream.range(0, 600).mapToObj(n -> " ".repeat(n) + "if x:\n").collect(joining());

    assertThat(outline("a.py", stairs + " ".repeat(600) + "f'{a}'")).isEqualTo(Outline.EMPTY);
    assertThat(outline("a.kt", "val x = " + "\"${\n".repeat(1500))).isEqualTo(Outline.EMPTY);
    assertThat(outline("a.rb", "f(" + "<<ABCDEFG,".repeat(95) + "\n")).isEqualTo(Outline.EMPTY);
    assertThat(outline("a.rb", "x = <<" + "A".repeat(300) + "\na\n")).isEqualTo(Outline.EMPTY);
    assertThat(outline("a.rb", "f(<<~SQL)\n  #{a[\"b\"]}\nSQL\n".repeat(100)).references())
        .hasSize(200);
  }

  @Test
  void manyVirtualThreadsShareALanguage() throws Exception {
    var tasks =
        IntStream.range(0, 200)
            .<Callable<Outline>>mapToObj(n -> () -> outline("a.go", "func f" + n + "() {}"));
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      var outlines = threads.invokeAll(tasks.toList());
      for (var n = 0; n < outlines.size(); n++) {
        assertThat(outlines.get(n).get().definitions())
            .extracting(Definition::name)
            .containsExactly("f" + n);
      }
    }
  }

  private static Outline outline(String path, String text) {
    return Language.of(path).orElseThrow().outline(text);
  }
}
