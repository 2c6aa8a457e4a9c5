package dev.gauntlet.review.audit;

import java.util.Set;

/**
 * How the user wants a change audited.
 *
 * @param only empty for every lane that the change calls for
 * @param light whether one reviewer takes all lanes even if the change is not small
 */
public record Request(Set<Lane> only, Set<Lane> skip, boolean light, HuntWish hunt) {}
