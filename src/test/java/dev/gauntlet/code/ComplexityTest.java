package dev.gauntlet.code;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComplexityTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          a.c @ int f(int a) { if (a && a) {} else if (a || a) {} for (;;) {} while (a) {} do {} while (a); switch (a) { case 1: case 2: break; default: break; } return a ? 1 : 2; } @ 11
          a.cpp @ int f(T&& a) { for (auto b : a) {} try {} catch (...) {} if (a and a) {} return 0; } @ 5
          a.cs @ class A { int f(int a) { if (a && a) {} foreach (var b in a) {} switch (a) { case 1: break; default: break; } try {} catch {} return a ?? (a ? 1 : a switch { 1 => 2 }); } } @ 9
          a.js @ function f(a) { if (a && a) {} for (b of a) {} switch (a) { case 1: default: } try {} catch {} return a ?? (a ? 'if' : a.map(b => b || 1)); } @ 9
          a.ts @ function f(a?: number): number { while (a) {} return a ? 1 : 2; } @ 3
          a.go @ package p~func f(a int) { if a && a {} ; for {} ; switch a { case 1: ; default: } ; select { case <-a: } } @ 6
          A.java @ class A { int f(int a) { if (a || a) {} for (var b : a) {} switch (a) { case 1 -> {} default -> {} } try {} catch (E e) {} return a ? 1 : 2; } } @ 7
          a.kt @ fun f(a: Int) {~if (a && a || a) {}~for (b in a) {}~while (a) {}~when (a) {~1 -> a ?: 1~else -> 2~}~try {} catch (e: E) {}~} @ 9
          a.php @ <?php function f($a) { if ($a && $a) {} elseif ($a) {} foreach ($a as $b) {} switch ($a) { case 1: default: } try {} catch (E $e) {} return $a ?? match ($a) { 1 => $a ? 1 : 2 }; } @ 10
          a.py @ def f(a):~  if a and a: pass~  elif a: pass~  try: pass~  except E: pass~  return [1 if b else 2 for b in a if b] @ 8
          a.rb @ def f(a)~if a && a then 1 elsif a then 2 end~return unless a~case a when 1 then 2 else 3 end~a ? 1 : 2~rescue E~end @ 8
          a.rs @ fn f(a: bool) { if a && a {} for b in a {} let c = || 1; match a { 1 => 2, _ => 3 } } @ 6
          """)
  void countsTheBranchesOfEveryLanguage(String path, String code, int paths) {
    assertThat(Language.of(path).orElseThrow().complexity(code.replace('~', '\n')).orElseThrow())
        .map(Complexity::paths)
        .containsExactly(paths);
  }

  @Test
  void aNamedFunctionInsideAnotherKeepsItsOwnBranches() {
    var code =
        "function outer(a) {\n  function inner() {\n    return a && a && a;\n  }\n  if (a) {}\n}\n";

    assertThat(Language.of("a.js").orElseThrow().complexity(code).orElseThrow())
        .map(Complexity::paths)
        .containsExactly(2, 3);
  }
}
