package dev.gauntlet.acceptance.contract;

import java.util.List;

/**
 * One producer's share of a contract.
 *
 * @param alsoProtected what it may not write, beside the contract's protected paths
 * @param after the ids of the items that it builds on
 */
public record WorkItem(
    String id,
    String outcome,
    List<Criterion> criteria,
    PathSet writes,
    PathSet alsoProtected,
    List<String> after) {}
