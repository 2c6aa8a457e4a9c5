package dev.gauntlet.checks.discovery;

import dev.gauntlet.git.Repository;
import dev.gauntlet.git.Text;
import java.util.NavigableSet;
import java.util.TreeSet;

/** A folder in a tree. The root's path is empty. */
record Directory(Repository repository, String tree, NavigableSet<String> paths, String path) {

  static Directory rootOf(Repository repository, String tree) {
    return new Directory(repository, tree, new TreeSet<>(repository.paths(tree)), "");
  }

  Directory at(String otherPath) {
    return new Directory(repository, tree, paths, otherPath);
  }

  /** Whether a file or folder of this name is in it. */
  boolean has(String name) {
    var below = inTree(name) + "/";
    return paths.contains(inTree(name))
        || !paths.subSet(below, below + Character.MAX_VALUE).isEmpty();
  }

  String text(String name) {
    return repository.text(tree, inTree(name)).map(Text::whole).orElse("");
  }

  /** The path from here of something that lies inside. */
  String relative(String inside) {
    return inside.substring(inTree("").length());
  }

  private String inTree(String name) {
    return path.isEmpty() ? name : path + "/" + name;
  }
}
