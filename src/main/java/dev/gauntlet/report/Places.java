package dev.gauntlet.report;

import static java.nio.charset.StandardCharsets.UTF_8;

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
  private static final Pattern COMMIT = Pattern.compile("\\p{XDigit}{1,64}");

  /** A browser would resolve these, and leave the repository. */
  private static final Pattern DOT_SEGMENT = Pattern.compile("(?:^|/)\\.{1,2}(?:/|$)");

  /** GitHub shows these rendered, without line numbers, unless asked for the source. */
  private static final Pattern RENDERED =
      Pattern.compile(
          "\\.(?:md|markdown|mdown|mkdn?|mdx|rmd|rst|adoc|asciidoc|asc|org|pod|rdoc|textile|creole"
              + "|mediawiki|wiki|csv|tsv|ipynb|svg|geojson|topojson|mmd|mermaid)$",
          Pattern.CASE_INSENSITIVE);

  String of(Finding finding, String path) {
    var line = finding.line();
    var endLine = finding.endLine();
    var inBase = finding.side() == Side.BASE;
    var lines = line == null ? "" : "#L" + line;
    if (line != null && endLine != null && endLine > line) {
      lines += "-L" + endLine;
    }
    var label = unlinked(path, line);
    return address(inBase ? result.base() : result.head(), path, lines)
            .map(address -> "[" + label + "](" + address + ")")
            .orElse(label)
        + (inBase ? ", before the change" : "");
  }

  String unlinked(String path, @Nullable Integer line) {
    return text.code(line == null ? path : path + ":" + line);
  }

  private Optional<String> address(String commit, String path, String lines) {
    var encoded = URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    if (repository == null
        || encoded.length() > LONGEST_LINKED_PATH
        || !COMMIT.matcher(commit).matches()
        || DOT_SEGMENT.matcher(path).find()) {
      return Optional.empty();
    }
    var root = repository.toASCIIString().replaceFirst("/$", "");
    var query = RENDERED.matcher(path).find() ? "?plain=1" : "";
    return Optional.of(root + "/blob/" + commit + "/" + encoded + query + lines);
  }
}
