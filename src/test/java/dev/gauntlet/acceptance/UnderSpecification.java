package dev.gauntlet.acceptance;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.result.Acceptance;
import org.junit.jupiter.api.BeforeEach;

/** A shop in plain node, with a specification for its missing orders. */
abstract class UnderSpecification extends UnderContract {
  static final String RUN = "node --test --test-reporter=junit test/*.test.js > report.xml";
  static final String ORDERS = "exports.status = id => 200;\n";
  static final String SOLVED = "exports.status = id => id === 9 ? 404 : 200;\n";
  static final String PRELUDE =
      "const {test} = require('node:test'), {equal} = require('node:assert'), orders ="
          + " require('../src/orders');\n";
  static final String OLD_TESTS =
      PRELUDE
          + "test('finds order 1', () => equal(orders.status(1), 200));\n"
          + "test('is a function', () => {});\n";
  static final String NEW_TEST =
      PRELUDE + "test('misses 9 [7/behaviour-1]', () => equal(orders.status(9), 404));\n";
  static final String SERVER =
      """
      require('http').createServer((request, response) => {
        const status = require('./orders').status(+request.url.slice(1));
        response.writeHead(status, {'content-type': 'text/html'});
        response.end(`<p>${status === 404 ? 'Order not found' : 'Your order'}</p>`);
      }).listen(4321, '127.0.0.1');
      """;
  static final String SPECIFICATION =
      """
      {
        "origin": {"tracker": "github", "kind": "ticket", "ref": "7", "url": "https://example.test/7"},
        "title": "A missing order answers 404",
        "contract": {
          "sourcePaths": ["src/"], "carry": [], "build": "node --check src/orders.js",
          "acceptance": {"run": "%s", "output": "report.xml", "pattern": "test/**/*.{js,ts}"}
        },
        "criteria": [
          {"id": "7/behaviour-1", "class": "behaviour", "text": "Order 9 answers 404",
           "edge": {"address": "status(id)", "witness": null}},
          {"id": "7/invariant-1", "class": "invariant", "text": "Order 1 answers 200",
           "binds": {"file": "test", "name": "finds order 1"}}
        ],
        "procedures": [],
        "retired": []
      }
      """
          .formatted(RUN);

  @Override
  @BeforeEach
  void createProject() {
    variables.put("GAUNTLET_DATA", scratch.resolve("data").toString());
    repository =
        ScratchRepository.in(scratch.resolve("shop"))
            .write(".gitignore", "local.env\nspare.env\n")
            .write("src/orders.js", ORDERS)
            .write("test/orders.test.js", OLD_TESTS)
            .branch();
    contract(SPECIFICATION);
  }

  /** Moves the default branch, and this one with it. */
  void onMain(String path, String text) {
    repository.write(path, text).commit("Add " + path).git("branch", "-f", "main");
  }

  static String evidence(Acceptance acceptance, String id) {
    return acceptance.criteria().stream()
        .filter(ruling -> ruling.id().equals(id))
        .flatMap(ruling -> ruling.evidence().stream())
        .collect(joining("\n"));
  }
}
