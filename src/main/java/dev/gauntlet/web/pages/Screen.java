package dev.gauntlet.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.gauntlet.report.Characters;
import dev.gauntlet.result.Worded;
import dev.gauntlet.settings.Resources;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.StringReader;
import java.io.StringWriter;
import java.net.URI;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sends pages. Every value in a template is escaped, and no template turns that off. */
final class Screen {
  private static final String POLICY =
      "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none';"
          + " frame-ancestors 'none'";
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** In text that is escaped already, where a backtick has become an entity. */
  private static final Pattern CODE =
      Pattern.compile("(?<!&#x60;)&#x60;(?!&#x60;)(.{1,300}?)&#x60;");

  private static final Mustache.Lambda PROSE =
      (fragment, out) -> out.write(CODE.matcher(fragment.execute()).replaceAll("<code>$1</code>"));

  private final Mustache.Compiler compiler =
      Mustache.compiler()
          .nullValue("")
          .emptyStringIsFalse(true)
          .zeroIsFalse(true)
          .withFormatter(Screen::text)
          .withEscaper(text -> Escapers.HTML.escape(Characters.visible(text)))
          .withLoader(name -> new StringReader(Resources.read("pages/" + name + ".html")));
  private final Map<String, Template> templates = new ConcurrentHashMap<>();
  private final String root;

  Screen(String root) {
    this.root = root;
  }

  /** What every template can name, beside its page's content. */
  private record Frame(
      String root,
      String pageTitle,
      boolean refreshes,
      @Nullable String viewer,
      boolean admin,
      String csrf,
      Mustache.Lambda prose) {}

  static void protect(Context context) {
    context
        .header("Content-Security-Policy", POLICY)
        .header("X-Content-Type-Options", "nosniff")
        .header("Referrer-Policy", "same-origin")
        .header("Cache-Control", "no-store");
  }

  /** This one page's form goes to another site. */
  static void letFormsReach(Context context, URI site) {
    context.header(
        "Content-Security-Policy",
        POLICY.replace("form-action 'self'", "form-action 'self' " + site));
  }

  void show(Context context, Optional<Viewer> viewer, Page page) {
    var frame =
        new Frame(
            root,
            page.title(),
            page.refreshes(),
            viewer.map(Viewer::name).orElse(null),
            viewer.filter(Viewer.Admin.class::isInstance).isPresent(),
            viewer.flatMap(Viewer::formToken).orElse(""),
            PROSE);
    var html = new StringWriter();
    templates
        .computeIfAbsent(
            page.template(), name -> compiler.compile("{{>top}}{{>" + name + "}}{{>bottom}}"))
        .execute(page.content(), frame, html);
    context.contentType("text/html; charset=utf-8").result(html.toString().getBytes(UTF_8));
  }

  void refuse(Context context, Optional<Viewer> viewer, Refusal refusal) {
    context.status(refusal.status());
    show(
        context,
        viewer,
        new Page(
            "refusal",
            refusal.status().getMessage(),
            Map.of("message", String.valueOf(refusal.getMessage()))));
  }

  void redirect(Context context, String path) {
    context.redirect(root + path, HttpStatus.SEE_OTHER);
  }

  /** With commas between thousands. */
  static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  static String duration(long millis) {
    return millis < 120_000
        ? String.format(Locale.ROOT, "%.1f s", millis / 1e3)
        : String.format(Locale.ROOT, "%,.1f min", millis / 6e4);
  }

  private static String text(Object value) {
    return switch (value) {
      case Worded worded -> worded.word();
      case Instant time -> TIME.format(time);
      default -> value.toString();
    };
  }
}
