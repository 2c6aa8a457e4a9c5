package dev.gauntlet.review.audit;

import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.result.Audit;
import dev.gauntlet.result.Wording;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.change.Plan;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.review.panel.Persona;
import dev.gauntlet.review.procedure.Procedure;
import dev.gauntlet.review.procedure.Prompts;
import dev.gauntlet.review.prompt.Listing;
import dev.gauntlet.review.scope.Tiers;
import dev.gauntlet.settings.Depth;
import dev.gauntlet.settings.OperatorSettings;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The first pass of an audit: which lanes read the change, and what they are told. */
final class Lineup implements Procedure {
  private static final String ALL_IN_ONE = "all-lanes";

  private final Survey survey;
  private final Tiers tiers;
  private final Map<Lane, Audit.Lane> lanes = new EnumMap<>(Lane.class);
  private final boolean light;

  Lineup(Survey survey, Tiers tiers, Request request, Depth depth) {
    this.survey = survey;
    this.tiers = tiers;
    var files = tiers.read();
    for (var lane : Lane.values()) {
      lanes.put(lane, choose(lane, files, request, depth));
    }
    if (running().isEmpty() && !files.isEmpty()) {
      throw new AuditException(
          "No lane is left to read this change. Skip fewer, or name one with --only");
    }
    light = running().size() > 1 && (request.light() || (survey.isSmall() && depth != Depth.FULL));
  }

  private static Audit.Lane choose(
      Lane lane, List<ChangedFile> files, Request request, Depth depth) {
    var named = request.only().contains(lane);
    if (request.skip().contains(lane) || (!named && !request.only().isEmpty())) {
      return new Audit.Lane(lane.word(), false, "it was left out on request");
    }
    var concerned = files.stream().anyMatch(lane::concerns);
    return !concerned && !files.isEmpty() && (named || depth == Depth.FULL)
        ? new Audit.Lane(lane.word(), true, "it was asked for")
        : new Audit.Lane(lane.word(), concerned, lane.reason(concerned));
  }

  List<Audit.Lane> lanes() {
    return List.copyOf(lanes.values());
  }

  boolean isLight() {
    return light;
  }

  private List<Lane> running() {
    return lanes.entrySet().stream()
        .filter(each -> each.getValue().ran())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** What the pass will cost, for whoever would rather trim it. */
  String announcement() {
    var names = running().stream().map(Lane::word).collect(Collectors.joining(", ", " (", ")"));
    return "Auditing %s in %s%s%s"
        .formatted(
            Wording.count(survey.size().lines(), "line"),
            Wording.count(running().size(), "lane"),
            running().isEmpty() ? "" : names,
            light ? ", in light mode: one reviewer takes them all" : "");
  }

  @Override
  public Tiers tiers(Change change, List<ChangedFile> files, Plan plan) {
    return tiers;
  }

  @Override
  public Panel panel(List<ChangedFile> files, Plan plan, OperatorSettings operator) {
    var members = light ? List.of(allInOne(files, operator)) : oneForEachLane(files, operator);
    return new Panel(members, leads().collect(Collectors.groupingBy(Panel.Lead::path)));
  }

  private Panel.Member allInOne(List<ChangedFile> files, OperatorSettings operator) {
    var briefs =
        running().stream()
            .map(lane -> lane.brief(survey.stacks()))
            .collect(Collectors.joining("\n"));
    return new Panel.Member(
        new Persona(ALL_IN_ONE, Prompts.read("audit/light.md") + briefs, List.of()),
        operator.seatFor(running().getFirst().word()),
        "light mode",
        pathsOf(files.stream()));
  }

  private List<Panel.Member> oneForEachLane(List<ChangedFile> files, OperatorSettings operator) {
    var bypassing = survey.bypasses().stream().map(Audit.Bypass::path).collect(Collectors.toSet());
    var members = new ArrayList<Panel.Member>();
    for (var lane : running()) {
      var own =
          pathsOf(
              files.stream()
                  .filter(file ->
                      lane.concerns(file)
                          || (lane == Lane.DATA_VALIDATION && bypassing.contains(file.path()))));
      var brief = Prompts.read("audit/alone.md") + lane.brief(survey.stacks());
      members.add(
          new Panel.Member(
              new Persona(lane.word(), brief, List.of()),
              operator.seatFor(lane.word()),
              Objects.requireNonNull(lanes.get(lane)).reason(),
              // Every file needs an outcome, so the first lane reads them all.
              members.isEmpty() || own.isEmpty() ? pathsOf(files.stream()) : own));
    }
    return members;
  }

  private static Set<String> pathsOf(Stream<ChangedFile> files) {
    return files.map(ChangedFile::path).collect(Collectors.toSet());
  }

  /** They stand in the headings of their files, so a call carries only those of its own batch. */
  private Stream<Panel.Lead> leads() {
    return survey.bypasses().stream()
        .map(call ->
            new Panel.Lead(
                Lane.DATA_VALIDATION.word(),
                "validation bypass %s, %s risk,"
                    .formatted(Listing.quoted(call.call()), call.risk().word()),
                call.path(),
                call.line()));
  }

  @Override
  public String instructions() {
    return Prompts.read("audit/instructions.md");
  }

  @Override
  public String forVerifier() {
    return Prompts.read("audit/verifier.md");
  }

  /** The verifier holds each candidate against what the other lanes ruled out. */
  @Override
  public boolean verifiesEveryCandidate() {
    return !light && running().size() > 1;
  }

  @Override
  public String idPrefix() {
    return "a-";
  }

  @Override
  public boolean wantsObservations() {
    return true;
  }
}
