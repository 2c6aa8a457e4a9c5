package dev.gauntlet.code;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.treesitter.TSLanguage;
import org.treesitter.utils.NativeUtils;

/**
 * Loads tree-sitter's libraries from a folder that only this user can enter, and removes them at
 * once. Left to itself the binding unpacks them into the shared temporary folder, as writable as
 * the umask allows, where a killed process leaves them.
 */
final class NativeLibraries {
  private static final String FOLDER_PROPERTY = "tree-sitter-lib";
  private static final Set<String> LOADED = new HashSet<>();

  private NativeLibraries() {}

  /** The grammar of a class such as {@code TreeSitterCSharp}. */
  static synchronized TSLanguage grammar(String className) {
    try {
      load("tree-sitter");
      load(className.replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT));
      var type = Class.forName("org.treesitter." + className).asSubclass(TSLanguage.class);
      return type.getConstructor().newInstance();
    } catch (IOException e) {
      throw new UncheckedIOException("The parsers cannot be unpacked into the temporary folder", e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("There is no grammar " + className, e);
    }
  }

  private static void load(String library) throws IOException {
    if (LOADED.contains(library)) {
      return;
    }
    var name = fileName(library);
    var folder = Files.createTempDirectory("gauntlet-parser");
    var file = Files.createDirectory(folder.resolve("lib")).resolve(name);
    try (var packed = requireNonNull(NativeUtils.class.getResourceAsStream("/lib/" + name), name)) {
      Files.copy(packed, file);
      System.setProperty(FOLDER_PROPERTY, folder.toString());
      NativeUtils.loadLib("lib/" + library);
      LOADED.add(library);
    } finally {
      System.clearProperty(FOLDER_PROPERTY);
      Files.deleteIfExists(file);
      Files.delete(folder.resolve("lib"));
      Files.delete(folder);
    }
  }

  private static String fileName(String library) {
    var processor = System.getProperty("os.arch").replace("amd64", "x86_64");
    return System.getProperty("os.name").startsWith("Mac")
        ? processor + "-macos-" + library + ".dylib"
        : processor + "-linux-gnu-" + library + ".so";
  }
}
