package dev.gauntlet.review.audit;

import java.util.EnumSet;
import java.util.regex.Pattern;

/**
 * What follows {@code /gauntlet audit}. Wishes count only at its very start, since a review thread,
 * which anyone can write in, may be quoted further on.
 */
public record AuditWords(Request request, String focus) {
  private static final String HUNT = "(?:the )?(?:bug[ -])?(?:hunt|phase 4)";
  private static final Pattern WISH =
      Pattern.compile(
          "(?i)[ ,]*+(?:(?:but|and) )?(?:--)?(?:(?<out>(?:no|skip|without)[ -]%1$s)|(?:(?:run|with) )?%1$s|(?<choice>skip|only) (?<lane>%2$s))(?![\\w-])[,.:;]?"
              .formatted(HUNT, String.join("|", Lane.words())));

  public static AuditWords in(String text) {
    var only = EnumSet.noneOf(Lane.class);
    var skip = EnumSet.noneOf(Lane.class);
    var hunt = HuntWish.UNSAID;
    var wish = WISH.matcher(text);
    while (wish.lookingAt()) {
      if (wish.group("lane") != null) {
        (wish.group("choice").equalsIgnoreCase("only") ? only : skip)
            .add(Lane.named(wish.group("lane")));
      } else {
        hunt = wish.group("out") == null ? HuntWish.REQUESTED : HuntWish.OPTED_OUT;
      }
      wish.region(wish.end(), text.length());
    }
    return new AuditWords(
        new Request(only, skip, false, hunt), text.substring(wish.regionStart()).strip());
  }
}
