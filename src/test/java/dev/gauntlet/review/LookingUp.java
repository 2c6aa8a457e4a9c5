package dev.gauntlet.review;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Call;
import dev.gauntlet.fake.model.Reply;
import java.util.List;

/** A scenario whose reviewer asks for look-ups. */
abstract class LookingUp extends Scenario {
  static final String ANSWERS = "=== LOOK-UPS";

  static ObjectNode lookup(String kind, String query) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("kind", kind)
        .put(kind.equals("read") ? "path" : "query", query);
  }

  static Reply wanting(Call call, ObjectNode... lookups) {
    var answer = Answers.reading(Answers.files(call));
    answer.putArray("lookups").addAll(List.of(lookups));
    return Reply.json(answer);
  }

  /** Reviews with one round of {@code lookups}, and gives what they brought. */
  String answersTo(ObjectNode... lookups) {
    model.answer(call ->
        call.text().contains(ANSWERS) ? Answers.raising().apply(call) : wanting(call, lookups));
    review();
    var last =
        model.calls().stream()
            .map(Call::text)
            .filter(text -> text.contains(ANSWERS))
            .toList()
            .getLast();
    return last.substring(last.indexOf(ANSWERS), last.indexOf("=== YOUR DRAFT"));
  }
}
