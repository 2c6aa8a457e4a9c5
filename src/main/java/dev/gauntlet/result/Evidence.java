package dev.gauntlet.result;

import java.util.List;

/** What one source of evidence shows. The {@code agent} of its findings is the source's word. */
public record Evidence(Check.Source source, List<Check> checks, List<Finding> findings) {}
