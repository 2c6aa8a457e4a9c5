package dev.gauntlet.store;

import java.util.List;

/** The masked lines around a finding. */
public record Excerpt(int firstLine, List<String> lines) {}
