package dev.gauntlet.review.read;

import dev.gauntlet.result.Coverage;
import dev.gauntlet.review.anchor.Claim;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.settings.Route;
import java.util.List;

/**
 * One reviewer's work on one batch. A reviewer that failed cannot pass for one that found nothing.
 */
public sealed interface Reading {
  Panel.Member member();

  List<Coverage> coverage();

  record Done(Panel.Member member, Route route, List<Coverage> coverage, List<Claim> claims)
      implements Reading {}

  record Failed(Panel.Member member, List<String> paths, String cause) implements Reading {
    @Override
    public List<Coverage> coverage() {
      return paths.stream().map(path -> Coverage.skipped(path, cause)).toList();
    }
  }
}
