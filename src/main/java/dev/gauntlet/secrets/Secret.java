package dev.gauntlet.secrets;

/**
 * Where a secret stood. It never holds the value.
 *
 * @param line the first line, from 1; only {@code \n} ends a line
 * @param endLine the last line, inclusive
 * @param kind a name that reads in a sentence, such as "GitHub token"
 * @param live whether it is a provider's exact format or a whole private key, and no placeholder
 * @param digest a hash that tells one live secret from another; empty for others, which could be
 *     guessed from it
 */
public record Secret(int line, int endLine, String kind, boolean live, String digest) {}
