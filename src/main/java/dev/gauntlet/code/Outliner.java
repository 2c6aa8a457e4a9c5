package dev.gauntlet.code;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Makes an outline from the matches of a language's query. */
final class Outliner {
  /** The version in {@code yaml.v3} or {@code chi/v5} is not the name. */
  private static final Pattern LAST_WORD = Pattern.compile("(?U)(?<!\\w)(\\w++)(?:[./]v\\d+)?$");

  /** A name, its role, and all that it names: for a use, only itself. */
  private record Name(Span span, Role role, Span whole) {}

  private final Source source;
  private final List<String> separators;
  private final TreeMap<Integer, Name> names = new TreeMap<>();
  private final TreeMap<Integer, Name> sources = new TreeMap<>();
  private final Map<Integer, Integer> commentStartByEnd = new HashMap<>();
  private final Map<Integer, Integer> preambleFirstLineByLast = new HashMap<>();
  private final Scopes scopes;

  Outliner(Source source, List<String> separators, List<Match> matches) {
    this.source = source;
    this.separators = separators;
    var skipped = new ArrayList<Span>();
    var scopeSpans = new ArrayList<Span>();
    for (var match : matches.stream().sorted(comparingInt(Match::pattern)).toList()) {
      var captures = match.captures();
      captures.forEach((role, span) -> {
        switch (role) {
          case FUNCTION, TYPE, VALUE, VARIABLE ->
              claim(names, new Name(requireNonNull(captures.get(Role.NAME)), role, span));
          case LOCAL, USE_FUNCTION, USE_TYPE, USE_VALUE, IGNORE ->
              claim(names, new Name(span, role, span));
          case SKIP -> skipped.add(span);
          case SOURCE, SOURCE_NAMED ->
              claim(sources, new Name(span, role, captures.getOrDefault(Role.IMPORT, span)));
          case SCOPE -> scopeSpans.add(span);
          case COMMENT -> noteComment(span);
          case PREAMBLE -> notePreamble(span);
          case NAME, IMPORT -> {}
        }
      });
    }
    skipped.forEach(span -> namesIn(span).clear());
    scopes = new Scopes(scopeSpans);
  }

  Outline outline() {
    var imports = sources.values().stream().map(this::importOf).toList();
    sources.values().forEach(it -> namesIn(it.whole()).clear());
    names.values().stream()
        .filter(this::isLocal)
        .forEach(it -> scopes.declare(text(it), it.span()));
    return new Outline(definitions(), references(), imports);
  }

  /** A name without text is one that the parser made up to get past an error. */
  private static void claim(Map<Integer, Name> claims, Name name) {
    if (name.span().start() < name.span().end()) {
      claims.putIfAbsent(name.span().start(), name);
    }
  }

  private void noteComment(Span span) {
    commentStartByEnd.put(source.skipSpaceBack(span.end()), span.start());
    if (source.startsLine(span)) {
      notePreamble(span);
    }
  }

  private void notePreamble(Span span) {
    if (source.endsLine(span)) {
      preambleFirstLineByLast.put(source.lastLine(span), source.line(span.start()));
    }
  }

  private Map<Integer, Name> namesIn(Span span) {
    return names.subMap(span.start(), span.end());
  }

  private Import importOf(Name from) {
    var brought = new LinkedHashSet<String>();
    if (from.role() == Role.SOURCE_NAMED) {
      LAST_WORD.matcher(text(from)).results().limit(1).forEach(it -> brought.add(it.group(1)));
    }
    namesIn(from.whole()).values().stream()
        .filter(it -> it.role() != Role.IGNORE && !from.span().contains(it.span()))
        .forEach(it -> brought.add(text(it)));
    return new Import(text(from), List.copyOf(brought), source.line(from.whole().start()));
  }

  private boolean isLocal(Name name) {
    return name.role() == Role.LOCAL
        || (name.role() == Role.VARIABLE && !scopes.isTopLevel(name.span()));
  }

  private List<Definition> definitions() {
    var found = new ArrayList<Definition>();
    var firstOnLine = new HashMap<Integer, Span>();
    var defining = names.values().stream().filter(it -> it.role().isDefinition() && !isLocal(it));
    for (var name : defining.sorted(comparing(Name::whole, Span.OUTERMOST_FIRST)).toList()) {
      var line = source.line(name.whole().start());
      var ownsPreamble = firstOnLine.computeIfAbsent(line, _ -> name.whole()).equals(name.whole());
      found.add(
          new Definition(
              text(name),
              name.role().kind(),
              ownsPreamble ? withPreamble(line) : line,
              source.line(name.span().start()),
              source.lastLine(name.whole())));
    }
    return found.stream().distinct().toList(); // "typedef struct a {} a" names one thing twice
  }

  private int withPreamble(int line) {
    while (preambleFirstLineByLast.containsKey(line - 1)) {
      line = requireNonNull(preambleFirstLineByLast.get(line - 1));
    }
    return line;
  }

  private List<Reference> references() {
    var found = new ArrayList<Reference>();
    for (var name : names.values()) {
      if (name.role().isUse()) {
        var text = text(name);
        var kind = name.role().kind();
        var receiver = receiver(name.span());
        if (kind != Kind.VALUE || receiver.isPresent() || !scopes.isLocal(text, name.span())) {
          var qualifier = receiver.filter(it -> !it.isEmpty()).orElse(null);
          found.add(new Reference(text, kind, source.line(name.span().start()), qualifier));
        }
      }
    }
    return List.copyOf(found);
  }

  /**
   * The word before a member's separator, which is blank when the receiver ends in none. Reading it
   * from the text saves a pattern and a native call for each shape of access.
   */
  private Optional<String> receiver(Span name) {
    var end = endOfCodeBefore(name.start());
    if (source.hasBefore(end, "..")) {
      return Optional.empty(); // a range or a spread
    }
    for (var separator : separators) {
      if (source.hasBefore(end, separator)) {
        return Optional.of(source.wordBefore(endOfCodeBefore(end - separator.length())));
      }
    }
    return Optional.empty();
  }

  private int endOfCodeBefore(int offset) {
    var end = source.skipSpaceBack(offset);
    while (commentStartByEnd.getOrDefault(end, end) < end) {
      end = source.skipSpaceBack(requireNonNull(commentStartByEnd.get(end)));
    }
    return end;
  }

  /** Without the quotes of a string, the brackets of a header or the colon of a symbol. */
  private String text(Name name) {
    var text = source.text(name.span());
    if (text.length() > 1 && "\"'`<".indexOf(text.charAt(0)) >= 0) {
      var closing = text.charAt(0) == '<' ? '>' : text.charAt(0);
      var isQuoted = text.charAt(text.length() - 1) == closing && !text.equals("<=>");
      return isQuoted ? text.substring(1, text.length() - 1) : text;
    }
    return text.startsWith(":") && !text.startsWith("::") ? text.substring(1) : text;
  }
}
