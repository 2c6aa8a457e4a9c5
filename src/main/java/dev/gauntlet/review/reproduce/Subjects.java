package dev.gauntlet.review.reproduce;

import dev.gauntlet.checks.discovery.Step;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.FileKind;
import dev.gauntlet.model.Prompt;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Observation;
import dev.gauntlet.result.Reproduction.Outcome;
import dev.gauntlet.review.batch.Batch;
import dev.gauntlet.review.batch.Room;
import dev.gauntlet.review.change.Fingerprint;
import dev.gauntlet.review.context.Lookup;
import dev.gauntlet.review.context.Passage;
import dev.gauntlet.review.procedure.Prompts;
import dev.gauntlet.review.prompt.Brief;
import dev.gauntlet.review.prompt.Briefing;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.review.reproduce.Reproducer.Subject;
import dev.gauntlet.settings.Rung;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Words a finding or a claim as something to be tested.
 *
 * @param files those that models may read
 * @param steps the project's commands
 */
record Subjects(Briefing briefing, List<ChangedFile> files, List<Step> steps, Room room) {

  /** Empty for a finding in no file that a model may read. */
  Optional<Subject> of(Finding finding, boolean againstBase) {
    var text =
        String.join(
            "\n",
            finding.title(),
            finding.body(),
            "In " + finding.path() + ":",
            Objects.toString(finding.quote(), ""));
    return files.stream()
        .filter(file -> file.path().equals(finding.path()))
        .findFirst()
        .map(file ->
            new Subject(
                prompt(
                    "reproduce.md",
                    nearest(file, Objects.requireNonNullElse(finding.line(), 1)),
                    "FINDING",
                    text),
                Fingerprint.of(briefing.fingerprint(file, file.edits()), text, steps),
                file.kind() == FileKind.SOURCE ? List.of(file.path()) : List.of(),
                againstBase,
                Set.of(Outcome.SHOWN)));
  }

  Subject of(Observation claim) {
    var prompt = prompt("claim.md", Batch.of(files, room).getFirst(), "CLAIM", claim.subject());
    return new Subject(
        prompt, Fingerprint.of(prompt), List.of(), false, Set.of(Outcome.SHOWN, Outcome.PASSED));
  }

  private Prompt prompt(String instructions, Batch batch, String heading, String text) {
    var commands =
        steps.stream()
            .filter(step -> step.rung() != Rung.INSTALL)
            .map(Step::script)
            .collect(Collectors.joining("\n"));
    var brief = briefing.forVerifier(batch, Map.of(batch.paths().getFirst(), text));
    return new Prompt(
        Prompts.read(instructions),
        brief.text() + startOfATest(brief, batch),
        Listing.prose("PROJECT COMMANDS", commands, room.prose())
            + Listing.prose(heading, text, room.prose()));
  }

  /** Its imports show the framework, which no excerpt of a test's body does. */
  private String startOfATest(Brief brief, Batch batch) {
    var shown = brief.passagesFor(batch.paths().getFirst()).stream().map(Passage::path);
    return Stream.concat(shown, files.stream().map(ChangedFile::path))
        .filter(FileKind::isTest)
        .findFirst()
        .map(path -> new Lookup(Lookup.Kind.READ, null, path, 1, 50, null))
        .map(lookup -> briefing.lookedUp(List.of(lookup), batch.paths(), room).text())
        .orElse("");
  }

  /** Of a file too large for one call, the part with this line. */
  private Batch nearest(ChangedFile file, int line) {
    return Collections.min(
        Batch.of(List.of(file), room),
        Comparator.comparingInt((Batch batch) ->
            batch.parts().stream()
                .flatMap(part -> part.edits().stream())
                .mapToInt(edit -> Math.max(edit.newLine() - line, line - edit.newEnd()))
                .min()
                .orElse(0)));
  }
}
