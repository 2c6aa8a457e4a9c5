package dev.gauntlet.review.panel;

import dev.gauntlet.settings.OwnPersona;
import dev.gauntlet.settings.Resources;
import dev.gauntlet.settings.YamlValue;
import java.util.List;

/** One kind of reviewer: a file in the {@code personas} resources, or a repository's own. */
public record Persona(String name, String brief, List<Signal> signals) {
  public static final String FOR_CODE = "correctness-auditor";
  public static final String FOR_DOCUMENTS = "spec-assessor";
  public static final String FOR_SECURITY = "security-tenancy-reviewer";
  public static final String SECURITY_LANE = "security";
  public static final String VERIFIER = "adversarial-verifier";

  static final List<Persona> ALL = Resources.list("personas").stream().map(Persona::load).toList();

  public static Persona named(String name) {
    return ALL.stream().filter(persona -> persona.name.equals(name)).findFirst().orElseThrow();
  }

  /** The maintainers' lines are marked, so that none can pose as a part of Gauntlet's prompt. */
  static Persona of(OwnPersona own) {
    return new Persona(
        own.name(),
        "You are the %s, a reviewer whom the maintainers added. Others cover general correctness. Report only what falls under their brief:\n| %s"
            .formatted(own.name(), own.brief().replaceAll("\\R", "\n| ")),
        List.of());
  }

  private static Persona load(String file) {
    var fields =
        YamlValue.parse(file, Resources.read("personas/" + file)).fields("brief", "signals");
    var signals = fields.get("signals").map(YamlValue::items).orElse(List.of());
    return new Persona(
        file.replace(".yml", ""),
        fields.require("brief").text(),
        signals.stream().map(Signal::from).toList());
  }
}
