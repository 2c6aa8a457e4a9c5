package dev.gauntlet.code;

import org.jspecify.annotations.Nullable;

/**
 * One use of a name.
 *
 * @param qualifier the last plain identifier of the receiver or package: {@code orders} in {@code
 *     shop.orders.find(x)}
 */
public record Reference(String name, Kind kind, int line, @Nullable String qualifier) {}
