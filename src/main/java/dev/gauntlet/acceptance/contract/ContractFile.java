package dev.gauntlet.acceptance.contract;

import dev.gauntlet.result.Wording;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.Globs;
import dev.gauntlet.settings.YamlValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads a contract written in YAML. */
public final class ContractFile {
  private static final Pattern ID = Pattern.compile("(?U)\\w[\\w./-]{0,63}");

  private enum Judge {
    CRITIC,
    HUMAN
  }

  private ContractFile() {}

  /** Throws {@link SettingsException}, which names the line. */
  public static Contract read(YamlValue yaml) {
    var fields = yaml.fields("criteria", "protected", "work");
    var criteria = byId(fields.require("criteria"), ContractFile::criterion, Criterion::id);
    if (criteria.values().stream().noneMatch(Criterion::mandatory)) {
      throw fields
          .require("criteria")
          .error("no criterion is mandatory, so any candidate would pass. Add one");
    }
    var protectedPaths = fields.get("protected").map(ContractFile::paths).orElse(PathSet.NONE);
    return fields
        .get("work")
        .filter(work -> !work.items().isEmpty())
        .map(work ->
            new Contract(
                List.copyOf(criteria.values()),
                protectedPaths,
                inOrder(byId(work, item -> workItem(item, criteria), WorkItem::id), work)))
        .orElseGet(
            () -> Contract.of("Meet the contract", List.copyOf(criteria.values()), protectedPaths));
  }

  private static Criterion criterion(YamlValue yaml) {
    var fields = yaml.fields("id", "outcome", "run", "judge", "mandatory");
    var run = fields.get("run").map(YamlValue::text).filter(command -> !command.isEmpty());
    var judge = fields.get("judge").map(value -> value.choice(Judge.class));
    if (run.isPresent() && judge.isPresent()) {
      throw yaml.error("a criterion has \"run\" or \"judge\", not both. Make two of it");
    }
    var proof =
        run.<Proof>map(Proof.Run::new)
            .or(() ->
                judge.map(who -> who == Judge.CRITIC ? new Proof.Critic() : new Proof.Human()))
            .orElseGet(Proof.None::new);
    return new Criterion(
        id(fields),
        Secrets.mask(fields.require("outcome").text()),
        fields.flag("mandatory", true),
        proof);
  }

  private static WorkItem workItem(YamlValue yaml, Map<String, Criterion> criteria) {
    var fields = yaml.fields("id", "outcome", "criteria", "writes", "after");
    var own =
        fields.require("criteria").items().stream()
            .map(id -> id.choice(criteria))
            .distinct()
            .toList();
    if (own.isEmpty()) {
      throw yaml.error("an item of work needs a criterion, or nothing could tell that it is done");
    }
    return new WorkItem(
        id(fields),
        fields.require("outcome").text(),
        own,
        fields.get("writes").map(ContractFile::paths).orElse(PathSet.ALL),
        PathSet.NONE,
        fields.get("after").map(YamlValue::texts).orElse(List.of()));
  }

  private static String id(YamlValue.Fields fields) {
    var id = fields.require("id");
    if (!ID.matcher(id.text()).matches() || id.text().equals(Contract.PROTECTED)) {
      throw id.error("\"%s\" cannot be an id. Use a short word such as R1".formatted(id.text()));
    }
    return id.text();
  }

  private static PathSet paths(YamlValue yaml) {
    return new PathSet(Globs.from(yaml).patterns());
  }

  private static <T> Map<String, T> byId(
      YamlValue list, Function<YamlValue, T> reader, Function<T, String> id) {
    var all = new LinkedHashMap<String, T>();
    var seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (var yaml : list.items()) {
      var item = reader.apply(yaml);
      if (!seen.add(id.apply(item))) {
        throw yaml.error("the id \"%s\" is used twice".formatted(id.apply(item)));
      }
      all.put(id.apply(item), item);
    }
    return all;
  }

  private static List<WorkItem> inOrder(Map<String, WorkItem> items, YamlValue yaml) {
    var ordered = new LinkedHashMap<String, WorkItem>();
    while (ordered.size() < items.size()) {
      var waiting =
          items.values().stream().filter(item -> !ordered.containsKey(item.id())).toList();
      var ready =
          waiting.stream().filter(item -> ordered.keySet().containsAll(item.after())).toList();
      if (ready.isEmpty()) {
        var unknown =
            waiting.stream()
                .flatMap(item -> item.after().stream())
                .filter(id -> !items.containsKey(id))
                .findFirst();
        throw yaml.error(
            unknown
                .map("\"after\" names \"%s\", which is no item of work"::formatted)
                .orElseGet(() ->
                    Wording.some(waiting.stream().map(WorkItem::id).toList(), 5)
                        + " wait for each other in a cycle"));
      }
      ready.forEach(item -> ordered.put(item.id(), item));
    }
    return List.copyOf(ordered.values());
  }
}
