package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.gauntlet.process.Command;
import dev.gauntlet.process.Folder;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.settings.Environment;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;

/**
 * The run from which the launcher has the JDK make its start-up cache. It reviews a small change in
 * a temporary folder against a stand-in on loopback, only so that the usual classes are loaded.
 */
public final class Rehearsal {
  private static final String READING =
      """
      {"coverage": [], "findings": [{"path": "a.py", "quote": "return 2", "title": "A", "body": "B `c`", "severity": "P1", "confidence": 1, "suggestion": "return 3"}]}\
      """;

  private Rehearsal() {}

  public static void main(String[] arguments) throws IOException, TimeoutException {
    var folder = new Folder(Files.createTempDirectory("gauntlet-rehearsal").toRealPath());
    var model = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    try {
      model.createContext(
          "/",
          exchange -> {
            try (exchange) {
              var isVerifier =
                  new String(exchange.getRequestBody().readAllBytes(), UTF_8)
                      .contains("=== CANDIDATES");
              exchange.sendResponseHeaders(200, 0);
              exchange
                  .getResponseBody()
                  .write(
                      "{\"choices\": [{\"finish_reason\": \"stop\", \"message\": {\"content\": %s}}]}"
                          .formatted(
                              Listing.quoted(
                                  isVerifier ? "{\"dropped\": [], \"order\": []}" : READING))
                          .getBytes(UTF_8));
            }
          });
      model.start();
      rehearse(folder, model.getAddress().getPort());
    } finally {
      model.stop(0);
      folder.delete();
    }
    System.exit(0);
  }

  private static void rehearse(Folder folder, int port) throws IOException, TimeoutException {
    var project = folder.root().resolve("project");
    folder.write("project/a.py", "def first_value():\n    return 1\n");
    folder.write("project/b.py", "from a import first_value\n\nprint(first_value())\n");
    folder.write("project/.github/gauntlet.yml", "ignore: [b]\n");
    new Command(
            List.of(
                "sh",
                "-c",
                "git init -qb main && git add -A && git -c user.name=a -c user.email=a@b commit -qm"
                    + " A"),
            project,
            Map.of("PATH", System.getenv().getOrDefault("PATH", "")))
        .run(Duration.ofMinutes(1), 10_000);
    folder.write("project/a.py", "def first_value():\n    return 2\n");
    folder.write("project/.github/workflows/a.yml", "on: push\njobs: {a: {steps: [{run: a}]}}\n");
    var environment =
        new Environment(
            Map.of(
                "GAUNTLET_MODEL",
                "openai:a",
                "GAUNTLET_MODEL_URL",
                "http://localhost:" + port,
                "GAUNTLET_DATA",
                folder.root().resolve("data").toString()));
    var nowhere = new PrintWriter(Writer.nullWriter());
    for (var words : List.of("review", "review --format json", "audit --base main --plan")) {

      Main.run(new Shell(environment, project, nowhere, nowhere), words.split(" "));
    }
    Shell.ofThisProcess();
  }
}
