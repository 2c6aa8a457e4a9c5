package dev.gauntlet.review.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditWordsTest {
  @ParameterizedTest
  @CsvSource({
    "'', UNSAID, ''",
    "hunt, REQUESTED, ''",
    "Run the bug hunt. Mind the totals, REQUESTED, Mind the totals",
    "but no phase 4, OPTED_OUT, ''",
    "--no-hunt, OPTED_OUT, ''",
    "hunting rights, UNSAID, hunting rights",
    "light mode of the theme, UNSAID, light mode of the theme",
    "'The thread.\nno hunt', UNSAID, 'The thread.\nno hunt'"
  })
  void leadingWordsAreWishesAndTheRestIsTheFocus(String text, HuntWish hunt, String focus) {
    assertThat(AuditWords.in(text))
        .isEqualTo(new AuditWords(new Request(Set.of(), Set.of(), false, hunt), focus));
  }

  @Test
  void lanesAreChosenInWords() {
    assertThat(AuditWords.in("but skip security, only cruft and no hunt").request())
        .isEqualTo(
            new Request(Set.of(Lane.CRUFT), Set.of(Lane.SECURITY), false, HuntWish.OPTED_OUT));
  }
}
