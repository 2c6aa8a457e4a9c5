package dev.gauntlet.code;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Which names are local where. A local holds in the whole of its scope. */
final class Scopes {
  private record Scope(Span span, @Nullable Scope outer, Set<String> locals) {}

  private final Scope file = new Scope(new Span(0, Integer.MAX_VALUE), null, new HashSet<>());
  private final TreeMap<Integer, Scope> byStart = new TreeMap<>();

  Scopes(List<Span> spans) {
    for (var span : spans.stream().sorted(Span.OUTERMOST_FIRST).toList()) {
      byStart.put(span.start(), new Scope(span, innermost(span), new HashSet<>()));
    }
  }

  boolean isTopLevel(Span place) {
    return innermost(place).outer() == null;
  }

  void declare(String name, Span place) {
    innermost(place).locals().add(name);
  }

  boolean isLocal(String name, Span place) {
    for (var scope = innermost(place); scope != null; scope = scope.outer()) {
      if (scope.locals().contains(name)) {
        return true;
      }
    }
    return false;
  }

  private Scope innermost(Span place) {
    var nearest = byStart.floorEntry(place.start());
    var scope = nearest == null ? null : nearest.getValue();
    while (scope != null && !scope.span().contains(place)) {
      scope = scope.outer();
    }
    return scope == null ? file : scope;
  }
}
