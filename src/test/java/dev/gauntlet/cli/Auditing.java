package dev.gauntlet.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.fake.model.Answers;
import dev.gauntlet.fake.model.Call;
import dev.gauntlet.fake.model.Reply;
import dev.gauntlet.result.Result;
import java.io.BufferedReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;

/** An author on a feature branch, with a model whose lanes each say what they are given to say. */
abstract class Auditing extends AtTheCommandLine {
  static final String CART = "app/models/cart.rb";
  static final String HUNT = "bug-hunt";

  final Map<String, List<ObjectNode>> raised = new HashMap<>();

  @BeforeEach
  void startBranch() {
    variables.put("USER", "ada");
    repository.write("README.md", "Shop\n").branch();
    model.answer(this::reply);
  }

  /** A finding is raised for as long as its code is shown. */
  Reply reply(Call call) {
    if (Answers.isVerification(call)) {
      return Answers.raising().apply(call);
    }
    var findings =
        raised.entrySet().stream()
            .filter(each -> isOf(call, each.getKey()))
            .flatMap(each -> each.getValue().stream())
            .filter(finding -> call.text().contains(finding.path("quote").asText()));
    return Reply.json(Answers.reading(Answers.files(call), findings.toArray(ObjectNode[]::new)));
  }

  static boolean isOf(Call call, String lane) {
    return call.text().contains(lane.equals(HUNT) ? "You are the bug-hunt" : "Lane: " + lane + ".");
  }

  List<Call> callsOf(String lane) {
    return model.calls().stream().filter(call -> isOf(call, lane)).toList();
  }

  void raise(String lane, String severity, String title, String path, String quote) {
    raised
        .computeIfAbsent(lane, _ -> new ArrayList<>())
        .add(Answers.finding(severity, title, path, quote));
  }

  void commit(String path, String text) {
    repository.write(path, text).commit("Edit");
  }

  /** So many lines that differ. */
  static String lines(int number) {
    return IntStream.range(0, number)
        .mapToObj(i -> "step_" + i + " = " + i + "\n")
        .collect(Collectors.joining());
  }

  Invocation audit(String... arguments) {
    return Invocation.of(folder, variables, words("audit", arguments));
  }

  Invocation typing(String input, String... arguments) {
    return Invocation.of(
        folder,
        variables,
        shell ->
            Main.run(
                new Shell(
                    shell.environment(),
                    folder,
                    shell.out(),
                    shell.err(),
                    Optional.of(new BufferedReader(new StringReader(input)))),
                words("audit", arguments)));
  }

  Result audited(String... arguments) {
    return audit(words("--format=json", arguments)).result();
  }

  static String idOf(Result result, String title) {
    return result.findings().stream()
        .filter(finding -> finding.title().equals(title))
        .findFirst()
        .orElseThrow()
        .findingId();
  }

  static List<String> states(Result result) {
    return result.findings().stream()
        .map(finding -> finding.title() + " " + finding.state().word())
        .toList();
  }

  static List<String> decisions(Result result) {
    return result.audit().hunt().decisions();
  }
}
