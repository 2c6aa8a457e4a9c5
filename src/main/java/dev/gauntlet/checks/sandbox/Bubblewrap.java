package dev.gauntlet.checks.sandbox;

import dev.gauntlet.process.Command;
import dev.gauntlet.process.Folder;
import dev.gauntlet.settings.Environment;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;

/** Runs in new namespaces, where only the workspace can be written. */
final class Bubblewrap implements Sandbox {
  private static final String HOME = "/home/sandbox";

  /** Root keeps its capabilities unless they are dropped, and could write to /proc/sys without. */
  private static final List<String> ISOLATED =
      List.of(
          ("--unshare-all --unshare-user --uid 1000 --gid 1000 --cap-drop ALL --die-with-parent"
                  + " --new-session --hostname sandbox --proc /proc --remount-ro /proc --dev /dev")
              .split(" "));

  private static final Map<String, String> ACCOUNTS =
      Map.of(
          "/etc/passwd",
          "sandbox:x:1000:1000::" + HOME + ":/bin/sh\n",
          "/etc/group",
          "sandbox:x:1000:\n");

  private final Bounds bounds;
  private final Toolchains toolchains;
  private final Registries registries;
  private final HostView host;
  private volatile boolean hasStarted;

  Bubblewrap(Bounds bounds, Environment environment, Path data) {
    this.bounds = bounds;
    this.toolchains = new Toolchains(environment);
    this.registries = new Registries(environment, toolchains);
    this.host = new HostView(environment, data, toolchains);
  }

  /** Only a refusal is tried again: it is asked before every command, and for every criterion. */
  @Override
  public Optional<String> whyUnavailable() {
    if (hasStarted) {
      return Optional.empty();
    }
    var program = toolchains.find("bwrap");
    if (program.isEmpty()) {
      return Optional.of(
          "There is no sandbox: bubblewrap is not installed. Install it (Linux only), or pass"
              + " --no-sandbox for code that you trust.");
    }
    var words = new ArrayList<>(List.of(program.get().toString()));
    words.addAll(ISOLATED);
    words.addAll(HostView.system());
    words.addAll(List.of("/bin/sh", "-c", ":"));
    try {
      var probe = new Command(words, Path.of("/"), Map.of()).run(Duration.ofMinutes(1), 1_000);
      hasStarted = probe.status() == 0;
      return hasStarted ? Optional.empty() : refusal(probe.errors().strip());
    } catch (IOException | TimeoutException e) {
      return refusal(e.toString());
    }
  }

  private static Optional<String> refusal(String cause) {
    return Optional.of(
        "There is no sandbox: bubblewrap cannot start (%s). Allow user namespaces on this machine, or pass --no-sandbox for code that you trust."
            .formatted(cause));
  }

  @Override
  public Running start(Workspace workspace, String script, Network network) throws IOException {
    var unavailable = whyUnavailable();
    if (unavailable.isPresent()) {
      throw new IOException(unavailable.get());
    }
    var variables = new HashMap<>(toolchains.variables());
    variables.putAll(
        Map.of("HOME", HOME, "USER", "sandbox", "LANG", "C.UTF-8", "CI", "true", "NO_COLOR", "1"));
    var words = new ArrayList<>(List.of(toolchains.find("bwrap").orElseThrow().toString()));
    words.addAll(ISOLATED);
    bind(words, workspace.temporary(), "/tmp");
    bind(words, workspace.temporary(), "/dev/shm");
    bind(words, workspace.home(), HOME);
    bind(words, workspace.files(), "/workspace");
    var made = new HashMap<>(ACCOUNTS);
    if (network == Network.ON) {
      words.add("--share-net");
      variables.putAll(registries.variables());
      registries.homeFiles().forEach(workspace.home()::write);
    } else {
      made.put("/etc/hosts", "127.0.0.1 localhost sandbox\n::1 localhost\n");
    }
    words.addAll(
        host.mounts(
            network == Network.ON ? registries.hostFiles() : List.of(),
            made,
            workspace.backstage()));
    words.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/workspace"));
    // The kernel's own limit stops what would outrun the watch. It does not hold for root.
    words.addAll(
        List.of(
            "prlimit", "--core=0", "--nproc=" + 2 * bounds.processes(), "/bin/sh", "-c", script));
    return Running.start(new Command(words, workspace.files().root(), variables), bounds);
  }

  private static void bind(List<String> words, Folder folder, String at) {
    words.addAll(List.of("--bind", folder.root().toString(), at));
  }
}
