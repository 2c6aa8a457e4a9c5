package dev.gauntlet.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerFormatTest {
  record Note(String title, Integer line, String kind) {}

  record Notes(List<Note> notes) {}

  private static final AnswerFormat<Notes> FORMAT =
      AnswerFormat.of(
          "notes",
          """
          {"$schema": "https://json-schema.org/draft/2020-12/schema", "type": "object",
           "properties": {"notes": {"type": "array", "items": {
             "type": "object", "required": ["title"], "properties": {
               "title": {"type": "string", "pattern": "."},
               "line": {"type": ["integer", "null"], "description": "Where.", "minimum": 1},
               "kind": {"type": ["string", "null"], "enum": ["bug", null]}}}}}}\
          """,
          Notes.class);
  private static final String ONE =
      "{\"notes\": [{\"title\": \"a } ``` </think>\", \"extra\": 1}]}";

  @Test
  void theStrictFormIsClosedAndKeepsItsOrder() throws Exception {
    var expected =
        """
        {"type": "object", "properties": {"notes": {"type": "array", "items": {
           "type": "object", "properties": {
             "title": {"type": "string"},
             "line": {"type": ["integer", "null"], "description": "Where. (minimum 1)"},
             "kind": {"anyOf": [{"type": "string", "enum": ["bug"]}, {"type": "null"}]}},
           "required": ["title", "line", "kind"], "additionalProperties": false}}},
         "required": ["notes"], "additionalProperties": false}\
        """;

    assertThat(Json.MAPPER.writeValueAsString(FORMAT.strictSchema()))
        .isEqualTo(Json.orMissing(expected).toString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ONE,
        "```json\n" + ONE + "\n```",
        "I read `if (x) {}` and [the rest]:\n" + ONE + "\nThat is all.",
        "\n<think>Perhaps {\"notes\": []}</think>\n" + ONE
      })
  void oneObjectIsFoundInItsWrapping(String answer) throws Exception {
    assertThat(FORMAT.read(answer).notes())
        .containsExactly(new Note("a } ``` </think>", null, null));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "The empty catch {} is fine.",
        "<think>Perhaps {\"notes\": []}",
        "{\"notes\": [{\"title\": \"a\"}",
        "{\"notes\": [{\"title\": \"a\"},]}",
        "{notes: [{\"title\": \"a\"}]}",
        "{\"other\": 1}, \"notes\": []}",
        "{\"notes\": [{\"title\": \"a\"}], \"notes\": []}",
        "[" + ONE + "]",
        "{\"notes\": []}\n" + ONE
      })
  void nothingIsMendedOrPickedOut(String answer) {
    assertThatThrownBy(() -> FORMAT.read(answer)).isInstanceOf(Unreadable.class);
  }

  @Test
  void aFaultNamesItsField() {
    assertThatThrownBy(() -> FORMAT.read("{\"notes\": [{\"line\": 0}]}"))
        .hasMessageContaining("/notes/0/line must have a minimum value of 1")
        .hasMessageContaining("/notes/0 required property 'title' not found");
    assertThatThrownBy(
            () -> FORMAT.read("{\"notes\": [{\"title\": \"a\", \"line\": 99999999999}]}"))
        .hasMessage("/notes/0/line has a value that cannot be used");
  }
}
