package dev.gauntlet.web.pages;

import dev.gauntlet.report.Audience;
import dev.gauntlet.report.Readout;
import dev.gauntlet.result.Finding;
import dev.gauntlet.store.FindingMarks;
import dev.gauntlet.store.Run;
import dev.gauntlet.store.Runs;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The list of reviews, and the page of each. {@code gitHub} is its web address. */
public record RunPages(Runs runs, FindingMarks marks, URI gitHub) {
  private static final int RUNS_A_PAGE = 50;
  private static final int MOST_OTHER_RUNS = 100;

  private record Listed(Run run, String commit, boolean current) {
    Listed(Run run, boolean current) {
      this(run, run.head().substring(0, 7), current);
    }
  }

  /** {@code older} is the query of the next page. */
  private record Listing(List<Listed> runs, boolean narrowed, String older) {}

  private record Shown(
      Listed listed,
      String pullRequest,
      @Nullable ResultView view,
      boolean mayMark,
      List<Listed> runs) {}

  Page list(Context context, Viewer viewer) {
    var repository = Input.id(context, "repository");
    var found =
        runs.page(
            repository.map(viewer.reach()::narrowedTo).orElseGet(viewer::reach),
            Input.id(context, "before").orElse(Long.MAX_VALUE),
            RUNS_A_PAGE + 1);
    var older =
        found.size() <= RUNS_A_PAGE
            ? ""
            : "before="
                + found.get(RUNS_A_PAGE - 1).id()
                + repository.map(id -> "&repository=" + id).orElse("");
    return new Page(
        "reviews",
        "Reviews",
        new Listing(
            found.stream().limit(RUNS_A_PAGE).map(run -> new Listed(run, false)).toList(),
            repository.isPresent(),
            older));
  }

  Page result(Context context, Viewer viewer) {
    var run = run(context);
    var sight = viewer.sightOf(run).orElseThrow(Refusal::notFound);
    var repository = URI.create(gitHub + "/" + run.fullName());
    var view =
        runs.result(run)
            .map(result ->
                ResultView.of(
                    new Readout(result, new Audience(repository, sight.discreet(), "")),
                    runs.excerpts(run),
                    sight.stranger() ? Map.of() : marks.of(run)));
    var others =
        runs.beside(run, MOST_OTHER_RUNS).stream()
            .filter(sight::covers)
            .map(other -> new Listed(other, other.id() == run.id()))
            .toList();
    return new Page(
        "result",
        run.fullName() + "#" + run.number(),
        new Shown(
            new Listed(run, true),
            repository + "/pull/" + run.number(),
            view.orElse(null),
            sight.writes(),
            others),
        view.isEmpty() && !run.calledOff());
  }

  String mark(Context context, Viewer viewer) {
    var run = run(context);
    if (!viewer.sightOf(run).orElseThrow(Refusal::notFound).writes()) {
      throw new Refusal(
          HttpStatus.FORBIDDEN, "Marking a finding needs write access to the repository.");
    }
    var id =
        runs.result(run).stream()
            .flatMap(result -> result.findings().stream())
            .map(Finding::findingId)
            .filter(each -> each.equals(context.formParam("finding")))
            .findFirst()
            .orElseThrow(() ->
                new Refusal(
                    HttpStatus.BAD_REQUEST,
                    "This result has no such finding. Load its page again."));
    var word = context.formParam("mark");
    marks.set(
        run,
        id,
        "".equals(word)
            ? Optional.empty()
            : Optional.of(
                new FindingMarks.Mark(
                    Input.choice("mark", word, FindingMarks.Kind.values()), viewer.name())));
    return "/runs/" + run.key() + "#" + id;
  }

  private Run run(Context context) {
    return runs.find(Input.key(context)).orElseThrow(Refusal::notFound);
  }
}
