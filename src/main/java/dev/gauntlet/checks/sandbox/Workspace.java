package dev.gauntlet.checks.sandbox;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.git.Repository;
import dev.gauntlet.process.Folder;
import dev.gauntlet.process.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A private copy of a tree to run commands in, with a home and a temporary folder of its own. */
public final class Workspace implements AutoCloseable {
  private final Folder whole;
  private final @Nullable Repository repository;
  private final String tree;

  private Workspace(@Nullable Repository repository, String tree) {
    this.repository = repository;
    this.tree = tree;
    try {
      whole = Scratch.create("gauntlet-workspace-");
      for (var part : List.of(files(), home(), temporary())) {
        Files.createDirectory(part.root());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** For a program that is to see no project. */
  public static Workspace empty() {
    return new Workspace(null, "");
  }

  /** The files of a commit or tree, exactly as stored. There is no {@code .git}. */
  public static Workspace of(Repository repository, String tree) {
    return new Workspace(repository, tree).filled(fresh -> repository.copy(tree, fresh.files()));
  }

  /**
   * A new workspace with the files of {@code otherTree}, and a copy of all that commands have added
   * to this one, such as dependencies. Nothing that runs there can change this one.
   */
  public Workspace fork(String otherTree) {
    var repository = requireNonNull(this.repository, "an empty workspace has no other tree");
    return new Workspace(repository, otherTree)
        .filled(fork -> {
          home().copyTo(fork.home());
          files().copyTo(fork.files());
          repository.paths(tree).forEach(fork.files()::delete);
          repository.copy(otherTree, fork.files());
        });
  }

  /** The project's root. What is read from it is not masked. */
  public Folder files() {
    return part("files");
  }

  Folder home() {
    return part("home");
  }

  Folder temporary() {
    return part("tmp");
  }

  /** Out of every command's reach. */
  Folder backstage() {
    return part("backstage");
  }

  private Folder part(String name) {
    return new Folder(whole.root().resolve(name));
  }

  private Workspace filled(Consumer<Workspace> fill) {
    try {
      fill.accept(this);
      return this;
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  @Override
  public void close() {
    whole.delete();
  }
}
