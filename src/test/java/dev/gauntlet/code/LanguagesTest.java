package dev.gauntlet.code;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** One sample a language. Each list is complete, so a local that leaks into it fails the test. */
class LanguagesTest {
  @Test
  void java() {
    check(
        "Cart.java",
        """
        package org.shop;
        import org.shop.orders.Orders;
        import java.util.*;
        /** A cart. */
        @Entity
        class Cart extends Base {
          static final int MOST = 3; // of the line above, not below
          Cart(Orders orders) { this.orders = orders; }
          // Sums.
          int total(List<Item> items) {
            var sum = new Sum<>(MOST);
            items.forEach(item -> add(sum, item.price));
            return shop.orders // all of them.
                .find(Strings::trim);
          }
          enum State { OPEN }
          interface Priced { int price(); }
          record Item(int count) {}
        }
        """,
        """
        imports org.shop.orders.Orders[Orders] java.util[]
        defines Cart<>:4-19 MOST:7-7 Cart():8-8 total():9-15 State<>:16-16 OPEN:16-16
          Priced<>:17-17 price():17-17 Item<>:18-18 count:18-18
        uses Entity<> Base<> Orders<> this.orders List<> Item<> Sum() MOST items.forEach() add()
          item.price shop shop.orders orders.find() Strings Strings.trim()
        """);
  }

  @Test
  void kotlin() {
    check(
        "Cart.kt",
        """
        package org.shop
        import org.shop.Orders as Book
        import org.shop.money.*

        /** A cart. */
        class Cart(val owner: User, seed: Int) : Base() {
          val most = 3
          fun total(items: List<Item>): Int {
            val sum = Sum(most)
            items.forEach { sum.add(it.price) }
            return orders?.find(sum)
          }
        }
        enum class State { OPEN }
        object Carts
        val twice = { n: Int -> n * 2 }
        """,
        """
        imports org.shop.Orders[Orders, Book] org.shop.money[]
        defines Cart<>:5-13 owner:6-6 most:7-7 total():8-12 State<>:14-14 OPEN:14-14
          Carts<>:15-15 twice():16-16
        uses User<> Int<> Base<> List<> Item<> Int<> Sum() most items.forEach() sum.add()
          it.price orders orders.find() Int<>
        """);
  }

  @Test
  void javaScript() {
    check(
        "cart.jsx",
        """
        import Base, { find as lookUp } from './orders';
        const { join } = require("path");
        export const MOST = 3;
        /** A cart. */
        export class Cart extends Base {
          items = [];
          total(rate, { tax }) {
            const sum = new Sum(MOST, ...extras);
            return this.items?.map(item => item.price * rate * tax + sum);
          }
        }
        const View = ({ cart }) => <div id="a"><Row cart={cart}></Row></div>;
        it("sums a cart", () => {
          check(View);
        });
        """,
        """
        imports ./orders[Base, find, lookUp] path[join]
        defines MOST:3-3 Cart<>:4-11 items:6-6 total():7-10 View():12-12 sums a cart():13-15
        uses Base<> Sum() MOST extras this.items items.map() item.price Row() check() View
        """);
  }

  @Test
  void typeScript() {
    check(
        "cart.ts",
        """
        import type { Order } from "./orders";
        export * from "./money";
        interface Priced { cost: Money; price(rate: number): Money }
        type Id = string;
        enum State { Open, Paid = 2 }
        @Injectable()
        export abstract class Cart extends Base implements Priced {
          @Input() owner: User;
          constructor(private orders: Orders) {}
          @Cached()
          find(id: Id) { return this.orders.find(<Key>id); }
          abstract clear(): void;
        }
        """,
        """
        imports ./orders[Order] ./money[]
        defines Priced<>:3-3 cost:3-3 price():3-3 Id<>:4-4 State<>:5-5 Open:5-5 Paid:5-5
          Cart<>:6-13 owner:8-8 constructor():9-9 orders:9-9 find():10-11 clear():12-12
        uses Money<> Money<> Injectable() Base<> Priced<> Input() User<> Orders<> Cached() Id<>
          this.orders orders.find() Key<>
        """);
  }

  @Test
  void tsx() {
    check(
        "View.tsx",
        """
        export function View({ cart }: Props) {
          const pay = () => cart.pay();
          return <ui.Button onClick={pay} />;
        }
        """,
        """
        imports
        defines View():1-4 pay():2-2
        uses Props<> cart.pay() ui ui.Button() pay
        """);
  }

  @Test
  void python() {
    check(
        "cart.py",
        """
        import shop.orders, numpy as np
        from .money import Money as Cash, rate
        MOST = 3
        # A cart.
        @dataclass
        class Cart(Base):
            owner: User
            def __init__(self, items, *rest, tax=0):
                self.items = items
            def total(self, by: Rate) -> Cash:
                first, last = orders.find(by, limit=MOST)
                return [item.price for item in self.items if first]
        """,
        """
        imports shop.orders[orders] numpy[numpy, np] .money[Money, Cash, rate]
        defines MOST:3-3 Cart<>:4-12 owner:7-7 __init__():8-9 items:9-9 total():10-12
        uses dataclass() Base<> User<> Rate<> Cash<> orders orders.find() MOST item.price
          self.items
        """);
  }

  @Test
  void go() {
    check(
        "cart.go",
        """
        package shop
        import (
          "net/http"
          router "example.com/chi/v5"
        )
        const Least, Most = 1, 3
        // Cart is a cart.
        type Cart struct { Items, Gifts []Item }
        type Priced interface { Price(rate Rate) Money }
        func (c *Cart) Total(w http.Writer) {
          var tax = Most
          sum, err := orders.Find(c.Items, tax)
          report(Sum{}, sum, err)
        }
        """,
        """
        imports net/http[http] example.com/chi/v5[chi, router]
        defines Least:6-6 Most:6-6 Cart<>:7-8 Items:8-8 Gifts:8-8 Priced<>:9-9 Price():9-9
          Total():10-14
        uses Item<> Rate<> Money<> Cart<> http.Writer<> Most orders orders.Find() c.Items
          report() Sum()
        """);
  }

  @Test
  void ruby() {
    check(
        "cart.rb",
        """
        require_relative "shop/orders"
        # A cart.
        class Cart < Base
          MOST = 3
          attr_reader :owner, :tax
          has_many :items, dependent: :destroy
          scope :open, -> { where(paid: false) }
          before_save :check
          def total(rate)
            sum = Shop::Sum.new(MOST)
            items.each { |item| sum.add(item, rate) }
          end
        end
        it "sums a cart" do
        end
        """,
        """
        imports shop/orders[]
        defines Cart<>:2-13 MOST:4-4 owner:5-5 tax:5-5 items:6-6 open():7-7 total():9-12 sums a
          cart():14-15
        uses Base<> where() before_save() check Shop<> Shop.Sum() MOST items items.each()
          sum.add()
        """);
  }

  @Test
  void rust() {
    check(
        "cart.rs",
        """
        use crate::shop::Orders;
        use crate::money::{Money as Cash, rate};
        const MOST: u8 = 3;
        /// A cart.
        #[derive(Debug)]
        struct Cart { items: Vec<Item> }
        trait Priced { fn price(&self) -> Cash; }
        impl<'a> Priced for Cart {
            fn price(&self) -> Cash {
                let sum = Sum::new(MOST);
                check!(valid(sum));
                self.items.fold(|item| item)
            }
        }
        macro_rules! check { () => {} }
        """,
        """
        imports crate::shop::Orders[Orders] crate::money[Money, Cash, rate]
        defines MOST:3-3 Cart<>:4-6 items:6-6 Priced<>:7-7 price():7-7 Cart<>:8-14 price():9-13
          check():15-15
        uses derive Debug Vec<> Item<> Cash<> Priced<> Cash<> Sum<> Sum.new() MOST check()
          valid() self.items items.fold()
        """);
  }

  @Test
  void c() {
    check(
        "cart.c",
        """
        #include <shop/orders.h>
        #define MOST 3
        #define TWICE(n) ((n) * 2)
        typedef struct cart { item *items; int count; } cart;
        int price(cart *of);
        static int carts = 0;
        /* Finds. */
        static item *
        find(cart *in, int at) {
          item *found = look_up(in->items, at, MOST);
          return found;
        }
        """,
        """
        imports shop/orders.h[]
        defines MOST:2-2 TWICE():3-3 cart<>:4-4 items:4-4 count:4-4 price:5-5 carts:6-6
          find():7-12
        uses item<> cart<> item<> cart<> item<> look_up() in.items MOST
        """);
  }

  @Test
  void cpp() {
    check(
        "cart.hpp",
        """
        #include "orders.h"
        namespace shop {
        // A cart.
        template <typename T>
        class Cart : public Base {
          int count;
          void clear();
          int size() const { return count; }
        };
        const Money &Till::total(const Cart &cart) {
          auto sum = new Sum(orders::find(cart));
          return sum->value();
        }
        }
        """,
        """
        imports orders.h[]
        defines shop<>:2-14 Cart<>:3-9 count:6-6 clear():7-7 size():8-8 total():10-13
        uses T<> Base<> count Money<> Till<> Cart<> Sum() orders<> orders.find() sum.value()
        """);
  }

  @Test
  void cSharp() {
    check(
        "Cart.cs",
        """
        using Shop.Orders;
        using Cash = Shop.Money;
        namespace Shop;
        /// <summary>A cart.</summary>
        [Entity]
        class Cart : Base {
          const int Most = 3;
          public User Owner { get; set; }
          Cash Total(List<Item> items) {
            var sum = new Sum(Most);
            return orders?.Find(items.Select(item => item.Price), sum);
          }
        }
        enum State { Open }
        """,
        """
        imports Shop.Orders[] Shop.Money[Cash]
        defines Cart<>:4-13 Most:7-7 Owner:8-8 Total():9-12 State<>:14-14 Open:14-14
        uses Entity<> Base<> User<> Cash<> List<> Item<> Sum() Most orders orders.Find()
          items.Select() item.Price
        """);
  }

  @Test
  void php() {
    check(
        "Cart.php",
        """
        <?php
        namespace Shop;
        use Shop\\Orders as Book;
        use Shop\\Money\\{Cash, Rate};
        require_once 'boot.php';
        /** A cart. */
        class Cart extends Base {
          const MOST = 3;
          private array $items;
          function total(Rate $rate): Cash {
            $sum = new Sum(self::MOST, $this->items);
            return $orders->find(Book::open(trim($sum)));
          }
        }
        """,
        """
        imports Shop\\Orders[Orders, Book] Shop\\Money[Cash, Rate] boot.php[]
        defines Cart<>:6-14 MOST:8-8 items:9-9 total():10-13
        uses Base<> Rate<> Cash<> Sum() self.MOST this.items orders.find() Book<> Book.open()
          trim()
        """);
  }

  /** Imports, definitions and references, a line each; a function ends in () and a type in <>. */
  private static void check(String path, String text, String expected) {
    var outline = Language.of(path).orElseThrow().outline(text);
    var words = new StringBuilder("imports");
    outline.imports().forEach(it -> words.append(" " + it.source() + it.names()));
    words.append(" defines");
    for (var it : outline.definitions()) {
      words.append(" " + it.name() + mark(it.kind()) + ":" + it.line() + "-" + it.endLine());
    }
    words.append(" uses");
    for (var it : outline.references()) {
      var qualifier = it.qualifier() == null ? "" : it.qualifier() + ".";
      words.append(" " + qualifier + it.name() + mark(it.kind()));
    }
    assertThat(words.toString()).isEqualToNormalizingWhitespace(expected);
    OutlinesTest.assertThatPartsAgreeWithTheWhole(path, text);
  }

  private static String mark(Kind kind) {
    return switch (kind) {
      case FUNCTION -> "()";
      case TYPE -> "<>";
      case VALUE -> "";
    };
  }
}
