package dev.gauntlet.review.context;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.git.FileKind;
import dev.gauntlet.git.Text;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.settings.Rule;
import dev.gauntlet.settings.SettingsFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The maintainers' instructions for some files. They come from the base, so a change cannot edit
 * them.
 */
public final class HouseRules {
  private static final List<String> FILES = List.of("AGENTS.md", "CLAUDE.md");

  /** A line that only names another file: an import, or the target of a link. */
  private static final Pattern IMPORT =
      Pattern.compile("\\s*(?:(?:[-*] )?(?:See )?@|(?=\\S+$))((?:\\./)?[\\w./-]+\\.md)\\.?\\s*");

  private static final Pattern IMPORT_IN_SENTENCE = Pattern.compile("(?<!\\S)@([\\w./-]+\\.md)\\b");

  private static final int MOST_FILES = 12;

  private final Change change;
  private final RepositorySettings settings;

  private final Map<String, RuleFile> files = new ConcurrentHashMap<>();

  /** {@code text} is without the lines that only import. */
  private record RuleFile(String text, List<String> imports) {}

  public HouseRules(Change change, RepositorySettings settings) {
    this.change = change;
    this.settings = settings;
  }

  /** Texts by their source, the most particular first. */
  public Map<String, String> forFiles(List<String> paths) {
    var rules = new LinkedHashMap<String, String>();
    var listed =
        settings.rules().stream()
            .filter(rule -> paths.stream().anyMatch(rule::holdsFor))
            .sorted(Comparator.comparing(rule -> rule.paths().isEmpty()))
            .map(HouseRules::item)
            .collect(joining("\n"));
    if (!listed.isEmpty()) {
      rules.put(SettingsFile.PATHS.getFirst(), listed);
    }
    var waiting =
        paths.stream()
            .flatMap(path -> FileKind.foldersOf(path).stream())
            .distinct()
            .sorted(comparingInt(String::length).reversed())
            .flatMap(folder -> FILES.stream().map(name -> folder + name))
            .collect(Collectors.toCollection(ArrayDeque::new));
    var seen = new HashSet<String>();
    while (!waiting.isEmpty() && rules.size() < MOST_FILES) {
      var path = waiting.remove();
      if (seen.add(path) && !settings.ignores(path)) {
        var file = files.computeIfAbsent(path, this::read);
        waiting.addAll(file.imports);
        if (!file.text.isBlank() && !rules.containsValue(file.text)) {
          rules.put(path, file.text);
        }
      }
    }
    return rules;
  }

  /** A batch may hold other files too, so a scoped rule names its own. */
  private static String item(Rule rule) {
    return "- "
        + rule.paths().map(paths -> "Only for files that match " + paths + ": ").orElse("")
        + rule.text();
  }

  private RuleFile read(String path) {
    var kept = new ArrayList<String>();
    var imported = new ArrayList<String>();
    for (var line :
        change.repository().text(change.baseTip(), path).map(Text::lines).orElse(List.of())) {
      var reference = IMPORT.matcher(line);
      if (reference.matches()) {
        imported.add(FileKind.resolve(path, reference.group(1)));
      } else {
        kept.add(line);
        IMPORT_IN_SENTENCE
            .matcher(line)
            .results()
            .forEach(match -> imported.add(FileKind.resolve(path, match.group(1))));
      }
    }
    return new RuleFile(String.join("\n", kept), imported);
  }
}
