package dev.gauntlet.app;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What a person asks for, in a comment or with a button. Its names are a stored format. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(value = SlashCommand.Review.class, name = "review"),
  @JsonSubTypes.Type(value = SlashCommand.Decline.class, name = "decline")
})
public sealed interface SlashCommand {
  /** {@code focus} may be empty. */
  record Review(Verb verb, boolean full, String focus) implements SlashCommand {}

  /** {@code id} is as it was typed, and may be empty like {@code reason}. */
  record Decline(String id, String reason) implements SlashCommand {}
}
