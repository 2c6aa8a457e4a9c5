package dev.gauntlet.review.audit;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one audit of a change leaves for the next, beside its findings and declines. Its names are a
 * stored format.
 *
 * @param entries for each entry of the last punch list, the ids of the other findings in it
 */
record Notes(HuntLog hunt, Fixes fixes, Set<String> accepted, Map<String, List<String>> entries) {}
