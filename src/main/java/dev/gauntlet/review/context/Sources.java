package dev.gauntlet.review.context;

import static java.util.stream.Collectors.toMap;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gauntlet.code.Import;
import dev.gauntlet.code.Language;
import dev.gauntlet.code.Outlines;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Search;
import dev.gauntlet.git.Text;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.settings.RepositorySettings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The head's files as a model may see them: masked, and without what the settings keep from it. */
public final class Sources {
  private static final int MOST_OUTLINED_CHARACTERS = 4_000_000;

  /** Git reads TREE:x-g1a2b as the object with that id, wherever it lies, and not as a path. */
  private static final Pattern NAMES_AN_OBJECT = Pattern.compile("-g\\p{XDigit}{4,}($|[\\^~])");

  private final Change change;
  private final RepositorySettings settings;
  private final Map<String, ChangedFile> changed;
  private final Map<String, Location> locations = new ConcurrentHashMap<>();
  private final Cache<String, Optional<Outlines>> outlines =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(MOST_OUTLINED_CHARACTERS)
          .weigher((String _, Optional<Outlines> file) ->
              1 + file.map(it -> it.text().length()).orElse(0))
          .build();

  public Sources(Change change, RepositorySettings settings, List<ChangedFile> files) {
    this.change = change;
    this.settings = settings;
    this.changed =
        files.stream().collect(toMap(ChangedFile::path, file -> file, (first, _) -> first));
  }

  /** A file that was moved out of an ignored path is still ignored. */
  boolean mayShow(String path) {
    var file = changed.get(path);
    return !settings.ignores(path)
        && (file == null
            ? !NAMES_AN_OBJECT.matcher(path).find()
            : !settings.ignores(file.oldPath()));
  }

  public boolean isChanged(String path) {
    return changed.containsKey(path);
  }

  /** Whether the change wrote this line. */
  boolean isAdded(String path, int line) {
    var file = changed.get(path);
    return file != null
        && file.edits().stream().anyMatch(edit -> edit.newLine() <= line && line < edit.newEnd());
  }

  /** Empty for a file that is absent, binary or not to be shown. */
  public Optional<Text> text(String path) {
    var file = changed.get(path);
    if (!mayShow(path)) {
      return Optional.empty();
    }
    return file == null
        ? change.repository().text(change.head(), path)
        : Optional.of(file)
            .filter(it -> it.content() == ChangedFile.Content.TEXT && !it.isDeleted())
            .map(it -> change.repository().text(it.after()));
  }

  /** Empty for a file without text or without a grammar. */
  Optional<Outlines> outlines(String path) {
    return outlines.get(
        path,
        _ ->
            Language.of(path)
                .flatMap(language -> text(path).flatMap(text -> Outlines.of(language, text))));
  }

  Optional<Outlines> outlinesBefore(ChangedFile file) {
    return Language.of(file.oldPath())
        .flatMap(language -> Outlines.of(language, change.repository().text(file.before())));
  }

  List<Import> imports(String path) {
    return outlines(path).map(Outlines::imports).orElse(List.of());
  }

  Location location(String path) {
    return locations.computeIfAbsent(path, Location::of);
  }

  Search search() {
    return change.repository().search(change.head());
  }
}
