package dev.gauntlet.web.pages;

import dev.gauntlet.result.Worded;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what a request gives. Each method throws {@link Refusal}. */
final class Input {
  private Input() {}

  /** The key of the run or trial that the path names. */
  static String key(Context context) {
    return Optional.of(context.pathParam("key"))
        .filter(key -> key.matches("[0-9a-f-]{36}"))
        .orElseThrow(Refusal::notFound);
  }

  static long number(String name, @Nullable String text, long least, long most) {
    return Optional.ofNullable(text)
        .filter(digits -> digits.matches("\\d{1,18}"))
        .map(Long::parseLong)
        .filter(number -> number >= least && number <= most)
        .orElseThrow(() ->
            new Refusal(
                HttpStatus.BAD_REQUEST,
                most == Long.MAX_VALUE
                    ? "\"%s\" must be a positive whole number.".formatted(name)
                    : "\"%s\" must be a whole number from %d to %d.".formatted(name, least, most)));
  }

  static Optional<Long> id(Context context, String name) {
    return Optional.ofNullable(context.queryParam(name))
        .map(text -> number(name, text, 1, Long.MAX_VALUE));
  }

  static <T extends Worded> T choice(String name, @Nullable String word, T[] choices) {
    return Stream.of(choices)
        .filter(choice -> choice.word().equals(word))
        .findFirst()
        .orElseThrow(() ->
            new Refusal(
                HttpStatus.BAD_REQUEST,
                "\"%s\" must be one of %s."
                    .formatted(
                        name,
                        Stream.of(choices).map(Worded::word).collect(Collectors.joining(", ")))));
  }

  /** Refuses a form that does not carry what only our own page can have put into it. */
  static void requireOwnForm(Context context, Optional<String> formToken) {
    if (formToken.filter(token -> Secret.same(token, context.formParam("csrf"))).isEmpty()) {
      throw new Refusal(
          HttpStatus.FORBIDDEN,
          "This form has expired, or came from another site. Load its page again, and send it from"
              + " there.");
    }
  }
}
