package dev.gauntlet.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FormattingTest {
  static List<Arguments> formatAlone() {
    return List.of(
        arguments(
            "java",
            "class A{int f(int a){return a+1;}}",
            "class A {\r\n\tint f(int a) {\r\n\t\treturn a + 1;\r\n\t}\r\n}\r\n"),
        arguments("java", "/**\n * A.\n */\nclass A {}", "  /**\n   * A.\n   */\n  class A {}"),
        arguments("kt", "fun f(a:Int){\ng(a,1)\n}", "fun f(a: Int) {\n  g(a, 1)\n}"),
        arguments("js", "f(a,`b`)", "f(\n  a,\n  `b`\n)"),
        arguments("ts", "let a:B<C> =1;", "let a: B<C> = 1;"),
        arguments("tsx", "f(<a>b</a>)", "f( <a>b</a> )"),
        arguments("py", "if a:\n  f(b,c)\nd=1", "if a:\n    f(\n        b, c\n    )\n\nd = 1\n"),
        arguments("go", "func f(){\ng(a,b)\n}", "func f() {\n\tg(a, b)\n}"),
        arguments("rb", "def f(a,b)\na+b\nend", "def f(a, b)\n  a + b\nend"),
        arguments("rs", "/// A.\nfn f(){g!(a,b);}", "/// A.\nfn f() {\n    g!(a, b);\n}"),
        arguments(
            "c", "#define A 1\nint f(){return A;}", "#define A 1\n\nint f() {\n  return A;\n}"),
        arguments("cpp", "int*f(){return a::b;}", "int *f() { return a::b; }"),
        arguments("cs", "class A{int B=>1;}", "class A\n{\n  int B => 1;\n}"),
        arguments("php", "<?php f($a,1);", "<?php\nf($a, 1);\n"));
  }

  static List<Arguments> moreThanFormat() {
    return List.of(
        arguments("java", "class A { int a = 1; }", "class A { int a = 2; }"),
        arguments("java", "class A { int a = ; }", "class A { int a =  ; }"),
        arguments("java", "class A { String a = \"b c\"; }", "class A { String a = \"b  c\"; }"),
        arguments(
            "java",
            "class A { String a = \"\"\"\n b\n \"\"\"; }",
            "class A { String a = \"\"\"\n  b\n \"\"\"; }"),
        arguments("java", "class A { int a = b - -c; }", "class A { int a = b-- c; }"),
        arguments("java", "class A {\n// b\nint c;\n}", "class A {\n// b int c;\n}"),
        arguments("kt", "val a = b + c", "val a = b\n+ c"),
        arguments("kt", "val a = \"$b $c\"", "val a = \"$b$c\""),
        arguments("kt", "fun f() { return g() }", "fun f() { return\ng() }"),
        arguments("js", "function f() { return a }", "function f() { return\na }"),
        arguments("js", "a++\nb", "a\n++b"),
        arguments("js", "async function f() {}", "async\nfunction f() {}"),
        arguments("js", "`${a} ${b}`", "`${a}${b}`"),
        arguments("js", "/a b/", "/a  b/"),
        arguments("js", "<a><b/> <c/></a>", "<a><b/>\n<c/></a>"),
        arguments("tsx", "<a>b c</a>", "<a>b  c</a>"),
        arguments("ts", "type A = `${B} ${C}`", "type A = `${B}${C}`"),
        arguments("js", "f() // eslint-disable-line", "f()\n// eslint-disable-line"),
        arguments("py", "if a:\n  b()\n  c()", "if a:\n  b()\nc()"),
        arguments("py", "a()\nb()", "a()\n  b()"),
        arguments("py", "a = b + c", "a = b +\nc"),
        arguments("py", "f'{a=}'", "f'{a = }'"),
        arguments("py", "\"\"\"a\nb\"\"\"", "\"\"\"a\n b\"\"\""),
        arguments("go", "//go:build a\n\npackage b", "// go:build a\n\npackage b"),
        arguments("go", "// #include <a.h>\nimport \"C\"", "// #include <a.h>\n\nimport \"C\""),
        arguments("go", "var a = `b\nc`", "var a = `b\n\tc`"),
        arguments("rb", "a = <<B\nc\nB\n", "a = <<B\n c\nB\n"),
        arguments("rb", "f(a).b", "f (a).b"),
        arguments("rb", "f - 1", "f -1"),
        arguments("rb", "%w[a b]", "%w[ab]"),
        arguments("rb", "\"#{a} #{b}\"", "\"#{a}#{b}\""),
        arguments("rs", "const A: &str = r\" b\";", "const A: &str = r\"b\";"),
        arguments("rs", "fn f() { g!(a && b); }", "fn f() { g!(a & & b); }"),
        arguments("c", "#define f(x) x", "#define f (x) x"),
        arguments("c", "#define A\nint b;", "#define A int b;"),
        arguments("c", "#define A \\\nint b;", "#define A \\\n\nint b;"),
        arguments("cpp", "auto a = R\"( b)\";", "auto a = R\"(b)\";"),
        arguments("cs", "var a = $\"{b} {c}\";", "var a = $\"{b}{c}\";"),
        arguments("cs", "var a = @\" b\";", "var a = @\"b\";"),
        arguments("php", "<?php f();", " <?php f();"),
        arguments("php", "<?php f(); ?>a", "<?php f(); ?> a"),
        arguments("php", "<?php f(); ?>", "<?php f(); ?>\n\n"),
        arguments("php", "<?php $a = <<<B\nc\nB;", "<?php $a = <<<B\n c\nB;"));
  }

  @ParameterizedTest
  @MethodSource
  void formatAlone(String ending, String before, String after) {
    assertThat(Language.of("a." + ending).orElseThrow().differOnlyInFormat(before, after)).isTrue();
  }

  @ParameterizedTest
  @MethodSource
  void moreThanFormat(String ending, String before, String after) {
    assertThat(Language.of("a." + ending).orElseThrow().differOnlyInFormat(before, after))
        .isFalse();
  }
}
