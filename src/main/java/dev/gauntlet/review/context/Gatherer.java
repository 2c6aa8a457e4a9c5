package dev.gauntlet.review.context;

import dev.gauntlet.git.FileKind;
import dev.gauntlet.git.Text;
import dev.gauntlet.process.Interrupts;
import dev.gauntlet.process.Lazy;
import dev.gauntlet.review.batch.Batch;
import dev.gauntlet.review.batch.Part;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Gatherers;

/**
 * Gathers what a reviewer would go and look up: the changed functions, the definitions that they
 * use, their callers and tests. One search finds candidates for all names, and only the best places
 * are parsed, so the cost follows the change and not the repository.
 */
public final class Gatherer {
  /** A search reads the whole repository, so batches that follow each other share one. */
  private static final int BATCHES_A_SURVEY = 12;

  private static final int CLUES_AT_ONCE = 24;

  /** Characters of further files that may be read for each token of context. */
  private static final int READ_FOR_A_TOKEN = 120;

  /** A file this short is cheaper to show than to be asked for. */
  private static final int SHORT_FILE_TOKENS = 1_000;

  private final Sources sources;

  /** Each leaves when its turn comes, so that a survey is freed with its last batch. */
  private final Map<Batch, Lazy<Survey>> coming =
      Collections.synchronizedMap(new IdentityHashMap<>());

  /** Any batch can be gathered, and those that are {@code expected} are cheaper. */
  public Gatherer(Sources sources, List<Batch> expected) {
    this.sources = sources;
    expected.stream()
        .gather(Gatherers.windowFixed(BATCHES_A_SURVEY))
        .forEach(some -> {
          var survey = new Lazy<>(() -> new Survey(some, Map.of(), sources));
          some.forEach(batch -> coming.put(batch, survey));
        });
  }

  public Selection gather(Batch batch) {
    var shared = coming.remove(batch);
    return shared == null ? gather(batch, Map.of()) : select(batch, shared.get());
  }

  /** {@code remarks} are reviewers' words by path; the names in them are looked up first. */
  public Selection gather(Batch batch, Map<String, String> remarks) {
    return select(batch, new Survey(List.of(batch), remarks, sources));
  }

  private Selection select(Batch batch, Survey survey) {
    var selection = new Selection(sources);
    var most = batch.room().context(batch.tokens());
    for (var part : batch.parts()) {
      for (var edit : part.edits()) {
        selection.grant(Surroundings.least(part.path(), edit), Part.TOKENS_AROUND_EDIT, most);
      }
    }
    survey
        .surroundings(batch)
        .forEach(excerpt -> selection.add(excerpt.path(), excerpt, most * 6 / 10));
    follow(survey.clues(batch), selection, most, batch.paths());
    batch.paths().forEach(path -> addIfShort(path, selection, most));
    return selection;
  }

  /**
   * Takes the clues in order, a few at a time, and opens files until the budget for text or for
   * reading is spent. Later clues can still lead to lines that are shown already.
   */
  private void follow(List<Clue> clues, Selection selection, long most, List<String> changed) {
    var opened = new HashSet<>(changed);
    var allowance = most * READ_FOR_A_TOKEN;
    for (var some : clues.stream().gather(Gatherers.windowFixed(CLUES_AT_ONCE)).toList()) {
      for (var clue : some) {
        var size =
            opened.contains(clue.path()) || allowance <= 0 || selection.tokens() >= most * 95 / 100
                ? Integer.MAX_VALUE
                : sources.text(clue.path()).map(Text::length).orElse(Integer.MAX_VALUE);
        if (size <= allowance) {
          allowance -= size;
          opened.add(clue.path());
        }
      }
      var followed = some.stream().filter(clue -> opened.contains(clue.path())).toList();
      var found =
          Interrupts.inParallel(
              Survey.PARSERS,
              followed.stream()
                  .<Callable<List<Excerpt>>>map(clue -> clue.excerpts()::get)
                  .toList());
      for (var i = 0; i < found.size(); i++) {
        var about = followed.get(i).about();
        found.get(i).forEach(excerpt -> selection.add(about, excerpt, most));
      }
    }
  }

  private void addIfShort(String path, Selection selection, long most) {
    if (!FileKind.isTest(path) && FileKind.of(path) != FileKind.DOCUMENT) {
      sources
          .text(path)
          .ifPresent(text ->
              selection.add(
                  path,
                  Excerpt.range(path, 1, text.lines().size(), ""),
                  Math.min(most, selection.tokens() + SHORT_FILE_TOKENS)));
    }
  }
}
