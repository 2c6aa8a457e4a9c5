package dev.gauntlet.review.read;

import dev.gauntlet.review.batch.Batch;
import dev.gauntlet.review.panel.Panel;
import dev.gauntlet.review.prompt.Brief;
import java.util.List;

/** One persona's share of a batch, with the text that shows the batch. */
public record Assignment(Panel.Member member, Batch batch, Brief brief) {

  public static boolean concerns(Panel.Member member, Batch batch) {
    return batch.paths().stream().anyMatch(member.paths()::contains);
  }

  List<String> paths() {
    return batch.paths().stream().filter(member.paths()::contains).toList();
  }

  Reading failed(String cause) {
    return new Reading.Failed(member, paths(), cause);
  }
}
