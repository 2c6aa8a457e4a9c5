package dev.gauntlet.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.attributes.Attribute;
import org.eclipse.jgit.attributes.AttributesNode;
import org.eclipse.jgit.attributes.AttributesRule;

/** The .gitattributes of one commit, read only for the folders that are asked about. */
public final class Attributes {
  private final Repository repository;
  private final String commit;
  private final Map<String, List<AttributesRule>> rulesByFolder = new HashMap<>();

  public Attributes(Repository repository, String commit) {
    this.repository = repository;
    this.commit = commit;
  }

  /** Whether {@code name} is on for {@code path}; empty where no rule speaks of it. */
  public Optional<Boolean> flag(String path, String name) {
    return FileKind.foldersOf(path).stream()
        .flatMap(folder ->
            rulesByFolder.computeIfAbsent(folder, this::rulesIn).stream()
                .filter(rule -> rule.isMatch(path.substring(folder.length()), false)))
        .flatMap(rule -> rule.getAttributes().stream())
        .filter(attribute -> attribute.getKey().equals(name))
        .reduce((_, later) -> later)
        .map(attribute ->
            attribute.getState() == Attribute.State.SET || "true".equals(attribute.getValue()));
  }

  private List<AttributesRule> rulesIn(String folder) {
    var node = new AttributesNode();
    try {
      node.parse(
          new ByteArrayInputStream(
              repository
                  .text(commit, folder + ".gitattributes")
                  .map(Text::whole)
                  .orElse("")
                  .getBytes(UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return node.getRules();
  }
}
