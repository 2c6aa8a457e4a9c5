package dev.gauntlet.acceptance.spec;

import dev.gauntlet.acceptance.contract.Harness;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What is wrong with a specification, as far as that shows without a repository. */
public final class Flaws {
  private static final Pattern REF = Pattern.compile("\\w[\\w.-]{0,39}");
  private static final Pattern LOOPBACK =
      Pattern.compile(
          "http://(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d{1,5})?(/([\\w.~!$&'()*+,;=:@/?-]|%\\p{XDigit}{2})*+(#[\\w.~:/?=&-]*)?)?");
  private static final Pattern OUTSIDE = Pattern.compile("^/|(^|/)(\\.\\.|\\.git)(/|$)|\\p{Cc}");

  private final List<String> found = new ArrayList<>();

  private Flaws() {}

  public static List<String> of(Specification specification) {
    var flaws = new Flaws();
    var origin = specification.origin();
    flaws.need(REF.matcher(origin.ref()).matches(), "origin.ref must be a number or a short word.");
    flaws.need(
        (origin.thread() != null) == (origin.kind() == Specification.Kind.REVIEW_COMMENT),
        "origin.thread goes with the kind review-comment, and with no other.");
    flaws.need(!specification.title().isBlank(), "The title is empty.");
    flaws.found.addAll(of(specification.contract()));
    flaws.criteria(specification);
    flaws.retirements(specification);
    specification
        .procedures()
        .forEach(procedure -> flaws.procedure(procedure, specification.contract()));
    var seen = new HashSet<String>();
    Stream.concat(
            specification.criteria().stream().map(Specification.Clause::id),
            specification.procedures().stream().map(Specification.Procedure::id))
        .forEach(id -> flaws.need(seen.add(id), "The id %s is used twice.".formatted(id)));
    return List.copyOf(flaws.found);
  }

  public static List<String> of(Harness harness) {
    var flaws = new Flaws();
    var tests = harness.acceptance();
    flaws.need(!harness.sourcePaths().isEmpty(), "sourcePaths is empty.");
    flaws.need(
        !tests.run().isBlank() && !tests.pattern().isBlank(),
        "acceptance needs a command and a pattern.");
    flaws.inside("acceptance.output", tests.output());
    harness.carry().forEach(path -> flaws.inside("carry", path));
    if (harness.coverage() instanceof Harness.Instrumented(var run, var output)) {
      flaws.need(
          !run.isBlank() && !run.equals(tests.run()), "coverage needs a command of its own.");
      flaws.inside("coverage.output", output);
    }
    var serve = harness.serve();
    if (serve != null) {
      flaws.need(!serve.run().isBlank(), "serve needs a command.");
      flaws.need(
          LOOPBACK.matcher(serve.url()).matches(),
          "serve.url must be an http address on localhost or 127.0.0.1.");
      flaws.need(
          serve.ready().stream().allMatch(path -> path.matches("/\\S*")),
          "serve.ready holds paths, such as /health.");
    }
    return List.copyOf(flaws.found);
  }

  /** Whether {@code path} names something in a project other than its root or its .git. */
  public static boolean isInside(String path) {
    return !OUTSIDE.matcher(path).find() && !path.matches("[./\\s]*");
  }

  private void criteria(Specification specification) {
    need(
        !specification.criteria().isEmpty() || !specification.retired().isEmpty(),
        "It has no criterion and retires nothing, so any candidate would pass.");
    for (var clause : specification.criteria()) {
      var prefix =
          specification.origin().ref()
              + "/"
              + (clause instanceof Specification.Behaviour
                  ? Specification.Behaviour.CLASS
                  : Specification.Invariant.CLASS)
              + "-";
      need(
          clause.id().matches(Pattern.quote(prefix) + "[1-9]\\d{0,8}"),
          "The id %s must have the form %sN.".formatted(clause.id(), prefix));
      need(!clause.text().isBlank(), clause.id() + " has no text.");
    }
    specification
        .behaviours()
        .forEach(behaviour ->
            need(!behaviour.edge().address().isBlank(), behaviour.id() + " has no address."));
  }

  private void retirements(Specification specification) {
    var files = new HashSet<String>();
    for (var retirement : specification.retired()) {
      need(files.add(retirement.file()), "%s is under retired twice.".formatted(retirement.file()));
      need(
          !retirement.names().isEmpty(),
          "The retirement of %s names no test. List each one.".formatted(retirement.file()));
    }
    var retired = Set.copyOf(specification.retiredTests());
    specification
        .invariants()
        .forEach(invariant ->
            need(
                !retired.contains(invariant.binds()),
                invariant.id() + " binds to a test that is retired."));
  }

  private void procedure(Specification.Procedure procedure, Harness harness) {
    need(
        procedure.id().matches("procedure-[1-9]\\d{0,8}"),
        "The id %s must have the form procedure-N.".formatted(procedure.id()));
    need(
        !procedure.steps().isBlank() && !procedure.expect().isBlank(),
        procedure.id() + " needs both \"do\" and \"expect\".");
    var serve = harness.serve();
    need(
        serve != null
            && LOOPBACK.matcher(procedure.at()).matches()
            && (procedure.at() + "/").startsWith(serve.at("/")),
        procedure.id() + " must be at a full address of the server under contract.serve.");
  }

  private void inside(String key, String path) {
    need(isInside(path), "%s must be a path inside the project, not \"%s\".".formatted(key, path));
  }

  private void need(boolean holds, String otherwise) {
    if (!holds) {
      found.add(otherwise);
    }
  }
}
