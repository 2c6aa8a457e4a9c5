package dev.gauntlet.code;

/**
 * A name that a text defines; never a local variable or a parameter.
 *
 * @param line where it starts, with the comments and annotations directly above it
 * @param endLine its last line, inclusive
 */
public record Definition(String name, Kind kind, int line, int nameLine, int endLine) {}
