package dev.gauntlet.review.panel;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.Globs;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.OwnPersona;
import dev.gauntlet.settings.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Who reads what, and why. The primary reviewer comes first and reads every file. */
public record Panel(List<Member> members, Map<String, List<Lead>> leadsByPath) {

  /** A persona with its files. It has no seat where no model is set. */
  public record Member(Persona persona, Optional<Seat> seat, String reason, Set<String> paths) {}

  /** A place where a file shows a risk that {@code persona} looks after. */
  public record Lead(String persona, String risk, String path, int line) {}

  public static Panel of(List<ChangedFile> files, Plan plan, OperatorSettings operator) {
    if (files.isEmpty()) {
      return new Panel(List.of(), Map.of());
    }
    var leads = files.stream().flatMap(Panel::leadsIn).toList();
    var all = files.stream().map(ChangedFile::path).collect(toSet());
    var documents = files.stream().allMatch(file -> file.kind() == FileKind.DOCUMENT);
    var primary = Persona.named(documents ? Persona.FOR_DOCUMENTS : Persona.FOR_CODE);
    var members = new ArrayList<Member>();
    members.add(
        new Member(
            primary,
            operator.seatFor(primary.name()),
            "primary reviewer for " + (documents ? "documents" : "code"),
            all));
    for (var persona : Persona.ALL) {
      var own = leads.stream().filter(lead -> lead.persona().equals(persona.name())).toList();
      if (persona.equals(primary) || persona.name().equals(Persona.VERIFIER)) {
        continue;
      }
      var seat = operator.seatFor(persona.name());
      if (plan.depth() == Depth.FULL) {
        members.add(new Member(persona, seat, "full depth was asked for", all));
      } else if (!own.isEmpty()) {
        var risks = own.stream().map(Lead::risk).distinct().collect(joining(", "));
        members.add(
            new Member(
                persona,
                seat,
                "the change touches " + risks,
                own.stream().map(Lead::path).collect(toSet())));
      }
    }
    plan.settings().personas().forEach(own -> member(own, files, operator).ifPresent(members::add));
    return new Panel(members, leads.stream().collect(groupingBy(Lead::path)));
  }

  public List<Lead> leads(String path) {
    return leadsByPath.getOrDefault(path, List.of());
  }

  /** At any depth it reads its own files alone, also one that is moved out of its paths. */
  private static Optional<Member> member(
      OwnPersona own, List<ChangedFile> files, OperatorSettings operator) {
    var paths =
        files.stream()
            .filter(file -> own.reads(file.path()) || own.reads(file.oldPath()))
            .map(ChangedFile::path)
            .collect(toSet());
    var reason =
        "the settings seat it for " + own.paths().map(Globs::toString).orElse("every file");
    return paths.isEmpty()
        ? Optional.empty()
        : Optional.of(new Member(Persona.of(own), operator.seatFor(own.name()), reason, paths));
  }

  /** The commonest edit to a workflow, and one that the primary reviewer can judge alone. */
  private static boolean onlyBumpsActions(ChangedFile file) {
    Function<Stream<String>, List<String>> unversioned =
        lines ->
            lines
                .map(line -> line.contains("uses: ") ? line.replaceFirst("@.*", "") : line)
                .toList();
    return !file.edits().isEmpty()
        && file.addedLines().allMatch(line -> line.contains("uses: "))
        && unversioned.apply(file.addedLines()).equals(unversioned.apply(file.removedLines()));
  }

  private static Stream<Lead> leadsIn(ChangedFile file) {
    // Words in prose and data say little about what the program does.
    var edits =
        file.kind() == FileKind.SOURCE
            ? file.edits().stream().map(Words.OfEdit::of).toList()
            : List.<Words.OfEdit>of();
    var signalled =
        Persona.ALL.stream()
            .flatMap(persona ->
                persona.signals().stream()
                    .flatMap(signal ->
                        signal.lineIn(file, edits).stream()
                            .map(line ->
                                new Lead(persona.name(), signal.risk(), file.path(), line))));
    return switch (file.kind()) {
      case DOCUMENT -> Stream.empty();
      case INSTRUCTIONS ->
          onlyBumpsActions(file)
              ? Stream.empty()
              : Stream.of(
                  new Lead(
                      Persona.FOR_SECURITY,
                      "a workflow or an agent's instructions",
                      file.path(),
                      1));
      case SOURCE, OTHER -> signalled;
    };
  }
}
