package dev.gauntlet.code;

import java.util.Map;

/**
 * What one pattern of a query captured in one place.
 *
 * @param pattern the pattern's position in the query
 */
record Match(int pattern, Map<Role, Span> captures) {}
