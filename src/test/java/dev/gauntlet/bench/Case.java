package dev.gauntlet.bench;

import dev.gauntlet.git.GitException;
import dev.gauntlet.git.Repository;
import dev.gauntlet.review.change.Change;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A change with its known defects; one with none is a clean case. */
record Case(
    String id,
    String source,
    String repo,
    String base,
    String head,
    String title,
    List<Label> defects) {

  record Label(String path, int line, String text) {}

  /** The first of the usual places for a clone of {@code repo} that exists in {@code folder}. */
  Path repositoryIn(Path folder) {
    return Stream.of(repo, repo.replace('/', '+'), repo.substring(repo.indexOf('/') + 1))
        .flatMap(name -> Stream.of(name + "/repo", name + ".git", name))
        .map(folder::resolve)
        .filter(path -> Files.exists(path.resolve("HEAD")) || Files.exists(path.resolve(".git")))
        .findFirst()
        .orElseThrow(() ->
            new GitException(
                "there is no clone of %s; put one at %s".formatted(repo, folder.resolve(repo))));
  }

  /** The title is all that the reviewer is told: the history may give the defects away. */
  Change change(Repository repository) {
    Function<String, String> commit =
        id ->
            repository
                .commit(id)
                .orElseThrow(() ->
                    new GitException(
                        "the clone of %s lacks %s; fetch its pull request refs too"
                            .formatted(repo, id)));
    return new Change(
        repository, commit.apply(base), commit.apply(base), commit.apply(head), title);
  }
}
