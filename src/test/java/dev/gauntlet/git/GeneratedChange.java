package dev.gauntlet.git;

import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.util.FileUtils;

/** A real change from {@code main} to {@code change} for a property, which has no TempDir. */
public final class GeneratedChange implements AutoCloseable {
  public final ScratchRepository scratch;
  public final Repository objects;
  public final List<ChangedFile> files;

  public GeneratedChange(Map<String, byte[]> before, Map<String, byte[]> after) throws IOException {
    scratch = ScratchRepository.in(Files.createTempDirectory("generated"));
    before.forEach(scratch::write);
    scratch.branch().git("rm", "-qr", ".");
    after.forEach(scratch::write);
    scratch.commit("Change");
    objects = Checkout.at(scratch.folder()).repository();
    files =
        objects.diff("main", "change", OperatorSettings.from(new Environment(Map.of())).limits());
  }

  @Override
  public void close() throws IOException {
    objects.close();
    FileUtils.delete(scratch.folder().toFile(), FileUtils.RECURSIVE);
  }
}
