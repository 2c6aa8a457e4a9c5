package dev.gauntlet.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Finding.Side;
import dev.gauntlet.result.Result;
import java.net.URI;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes {@code path:line}, linked to its lines where it can be. Never start a line with a link:
 * "]:" in its path would turn it into a definition.
 */
record Places(Result result, @Nullable URI repository, Untrusted text) {
  private static final int LONGEST_LINKED_PATH = 2_000;
  private static final int SHORT_COMMIT = 7;
  private static final Pattern COMMIT = Pattern.compile("\\p{XDigit}{1,64}");

  /** A browser would resolve these, and leave the repository. */
  private static final Pattern DOT_SEGMENT = Pattern.compile("(?:^|/)\\.{1,2}(?:/|$)");

  /** GitHub shows these rendered, without line numbers, unless asked for the source. */
  private static final Pattern RENDERED =
      Pattern.compile(
          "\\.(?:md|markdown|mdown|mkdn?|mdx|rmd|rst|adoc|asciidoc|asc|org|pod|rdoc|textile|creole"
              + "|mediawiki|wiki|csv|tsv|ipynb|svg|geojson|topojson|mmd|mermaid)$",
          Pattern.CASE_INSENSITIVE);

  static String encoded(String path) {
    return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
  }

  static int lastLine(Finding finding, int firstLine) {
    return Math.max(firstLine, requireNonNullElse(finding.endLine(), firstLine));
  }

  String of(Finding finding, String path) {
    var line = finding.line();
    var label = text.code(line == null ? path : path + ":" + range(line, lastLine(finding, line)));
    return address(finding, path).map(address -> "[" + label + "](" + address + ")").orElse(label)
        + (finding.side() == Side.BASE ? ", before the change" : "");
  }

  Optional<String> address(Finding finding, String path) {
    var line = finding.line();
    var lines = line == null ? "" : "#L" + range(line, lastLine(finding, line)).replace("-", "-L");
    return address(finding.side() == Side.BASE ? result.base() : result.head(), path, lines);
  }

  /** Its number and the head that was reviewed. */
  String pullRequest(int number) {
    var head = result.head();
    return (repository == null
            ? String.valueOf(number)
            : "[" + number + "](" + root(repository) + "/pull/" + number + ")")
        + (COMMIT.matcher(head).matches()
            ? " at " + text.code(head.substring(0, Math.min(head.length(), SHORT_COMMIT)))
            : "");
  }

  private static String root(URI repository) {
    return repository.toASCIIString().replaceFirst("/$", "");
  }

  String unlinked(String path, @Nullable Integer line) {
    return text.code(line == null ? path : path + ":" + line);
  }

  private static String range(int first, int last) {
    return last > first ? first + "-" + last : String.valueOf(first);
  }

  private Optional<String> address(String commit, String path, String lines) {
    var encoded = encoded(path);
    if (repository == null
        || encoded.length() > LONGEST_LINKED_PATH
        || !COMMIT.matcher(commit).matches()
        || DOT_SEGMENT.matcher(path).find()) {
      return Optional.empty();
    }
    var query = RENDERED.matcher(path).find() ? "?plain=1" : "";
    return Optional.of(root(repository) + "/blob/" + commit + "/" + encoded + query + lines);
  }
}
