package dev.gauntlet.result;

/** Something that a reviewer checked, and what it saw in the code; it ran nothing. */
public record Observation(String agent, String subject, String seen) {}
