package dev.gauntlet.review;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContextLanguagesTest extends Scenario {
  /**
   * The ending; the imports of the cart and of the till; what qualifies their calls; and a
   * function. A tilde is a line break.
   */
  private static final String LANGUAGES =
      """
      java | import tax.Rates;              | import shop.Cart;             | Rates.  | Cart.  | class $FILE {~  static int $NAME(int n) {~$BODY~  }~}
      kt   | import tax.rateOf              | import shop.totalOf           |         |        | fun $NAME(n: Int): Int {~$BODY~}
      js   | import {rateOf} from '../tax/Rates.js' | import {totalOf} from '../shop/Cart.js' | | | export function $NAME(n) {~$BODY~}
      ts   | import {rateOf} from '../tax/Rates'    | import {totalOf} from '../shop/Cart'    | | | export function $NAME(n: number): number {~$BODY~}
      tsx  | import {rateOf} from '@/tax/Rates'     | import {totalOf} from '@/shop/Cart'     | | | export const $NAME = (n: number) => {~$BODY~}
      py   | from tax.Rates import rateOf   | from shop.Cart import totalOf |         |        | def $NAME(n):~$BODY
      go   | package shop~import "a.io/m/tax" | package till~import "a.io/m/shop" | tax. | shop. | func $NAME(n int) int {~$BODY~}
      rb   | require_relative '../tax/Rates' | require_relative '../shop/Cart' | Rates. | Cart.  | module $FILE~  def self.$NAME(n)~$BODY~  end~end
      rs   | use crate::tax::Rates::rateOf; | use crate::shop::Cart::totalOf; |       |        | pub fn $NAME(n: i32) -> i32 {~$BODY~}
      c    | #include "tax/Rates.h"         | #include "shop/Cart.h"        |         |        | int $NAME(int n)~{~$BODY~}
      cpp  | #include "tax/Rates.hpp"       | #include "shop/Cart.hpp"      | Rates:: | Cart:: | int $FILE::$NAME(int n) {~$BODY~}
      cs   | using tax;                     | using shop;                   | Rates.  | Cart.  | class $FILE~{~  public static int $NAME(int n)~  {~$BODY~  }~}
      php  | use tax\\Rates;                | use shop\\Cart;               | Rates:: | Cart:: | class $FILE {~  static function $NAME($n) {~$BODY~  }~}
      """;

  @ParameterizedTest(name = "{0}")
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = LANGUAGES)
  void theChangedFunctionWhatItUsesAndItsCallerAreShown(
      String ending, String cartImport, String tillImport, String rates, String cart, String form) {
    var code = new Code(ending, form);
    var steps = lines(15, "    step(10#);");
    var far = ((ending.matches("py|rb") ? "#" : "//") + " far away\n").repeat(300);
    var before =
        code.file(cartImport, "Cart", "totalOf", steps + "    return 1;") + "\n".repeat(20) + far;
    var call = "    return " + (rates == null ? "" : rates) + "rateOf(2);";
    repository
        .write("shop/Cart." + ending, before)
        .write("tax/Rates." + ending, code.file("", "Rates", "rateOf", "    return 7001;"))
        .write("old/Rates." + ending, code.file("", "Rates", "rateOf", "    return 7002;"))
        .write(
            "till/Till." + ending,
            code.file(
                tillImport,
                "Till",
                "ringUp",
                "    return " + (cart == null ? "" : cart) + "totalOf(7003);"))
        .branch()
        .write("shop/Cart." + ending, before.replace("    return 1;", call));

    review();

    assertThat(prompts())
        .contains("+" + call, "step(101)", "return 7001", "totalOf(7003)")
        .doesNotContain("return 7002", "far away");
  }

  private record Code(String ending, String form) {
    String file(String imports, String file, String function, String body) {
      var text = form.replace("$FILE", file).replace("$NAME", function).replace("$BODY", body);
      return ((ending.equals("php") ? "<?php~" : "") + imports + "~~" + text + "~")
          .replace('~', '\n');
    }
  }
}
