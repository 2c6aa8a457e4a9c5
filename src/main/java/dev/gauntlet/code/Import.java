package dev.gauntlet.code;

import java.util.List;

/**
 * One import.
 *
 * @param source the module, package or path as written, without quotes
 * @param names what it brings in, both originals and aliases
 */
public record Import(String source, List<String> names, int line) {}
