package dev.gauntlet.checks.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.git.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
  @TempDir Path folder;
  @TempDir Path outside;
  private ScratchRepository project;

  @BeforeEach
  void create() {
    project = ScratchRepository.in(folder);
  }

  @Test
  void holdsTheStoredBytesWhateverTheAttributesSay() throws IOException {
    project.write("run", "$Id$\nexit 0\n").write("tests/a", "kept\n").commit("Files");
    project.write(".gitattributes", "tests export-ignore\nrun ident text eol=crlf\n");
    Files.setPosixFilePermissions(
        folder.resolve("run"), PosixFilePermissions.fromString("rwxr-xr-x"));
    project.commit("Attributes");

    Path root;
    try (var repository = Checkout.at(folder).repository();
        var workspace = Workspace.of(repository, "HEAD")) {
      root = workspace.files().root();
      assertThat(root.resolve("run"))
          .isExecutable()
          .hasBinaryContent("$Id$\nexit 0\n".getBytes(UTF_8));
      assertThat(root.resolve("tests/a")).hasContent("kept");
      assertThat(root.resolve(".git")).doesNotExist();
    }
    assertThat(root.getParent()).doesNotExist();
  }

  @Test
  void followsNoLink() throws IOException {
    var file = Files.writeString(outside.resolve("file"), "private");
    Files.createSymbolicLink(folder.resolve("file"), file);
    Files.createSymbolicLink(folder.resolve("folder"), outside);
    project.commit("Links");

    try (var repository = Checkout.at(folder).repository();
        var workspace = Workspace.of(repository, "HEAD")) {
      var files = workspace.files();
      assertThat(files.read("file", 100)).isEmpty();
      assertThat(files.read("folder/file", 100)).isEmpty();
      files.delete("folder/file");
      files.write("file", "new");
      files.write("folder/file", "new");
      assertThat(files.read("folder/file", 100)).contains("new".getBytes(UTF_8));
      assertThatThrownBy(() -> files.write("../file", ""))
          .hasMessageContaining("not a path inside");
    }
    assertThat(file).hasContent("private");
  }

  @Test
  void aForkHasTheOtherTreeAndItsOwnCopyOfWhatWasInstalled() {
    project.write("old", "1").write("both", "1").branch().git("rm", "-q", "old");
    project.write("both", "2").commit("Change");

    try (var repository = Checkout.at(folder).repository();
        var base = Workspace.of(repository, "main")) {
      base.files().write("node_modules/a", "installed");
      base.home().write(".m2/a", "installed");
      try (var head = base.fork("change")) {
        assertThat(head.files().root().resolve("old")).doesNotExist();
        assertThat(head.files().root().resolve("both")).hasContent("2");
        assertThat(head.files().root().resolve("node_modules/a")).hasContent("installed");
        assertThat(head.home().root().resolve(".m2/a")).hasContent("installed");
        head.home().write(".m2/a", "changed");
      }
      assertThat(base.home().root().resolve(".m2/a")).hasContent("installed");
    }
  }
}
