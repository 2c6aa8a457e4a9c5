package dev.gauntlet.code;

import java.util.List;
import java.util.Optional;

/** What one text defines, uses and imports, each in source order. Lines count from 1. */
public record Outline(
    List<Definition> definitions, List<Reference> references, List<Import> imports) {
  public static final Outline EMPTY = new Outline(List.of(), List.of(), List.of());

  /** The definitions that span {@code line}, outermost first. */
  public List<Definition> enclosing(int line) {
    return definitions.stream().filter(it -> it.line() <= line && line <= it.endLine()).toList();
  }

  /** The innermost function that spans {@code line}. */
  public Optional<Definition> functionAt(int line) {
    return enclosing(line).reversed().stream().filter(it -> it.kind() == Kind.FUNCTION).findFirst();
  }

  public List<Definition> named(String name) {
    return definitions.stream().filter(it -> it.name().equals(name)).toList();
  }
}
