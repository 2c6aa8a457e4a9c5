package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.acceptance.Gates;
import dev.gauntlet.acceptance.contract.Contract;
import dev.gauntlet.acceptance.contract.ContractFile;
import dev.gauntlet.acceptance.contract.PathSet;
import dev.gauntlet.acceptance.judge.Acceptor;
import dev.gauntlet.acceptance.judge.Callers;
import dev.gauntlet.acceptance.spec.SpecificationText;
import dev.gauntlet.acceptance.spec.Terms;
import dev.gauntlet.acceptance.suite.Bench;
import dev.gauntlet.checks.sandbox.Sandbox;
import dev.gauntlet.git.Checkout;
import dev.gauntlet.git.Repository;
import dev.gauntlet.review.ask.Allowance;
import dev.gauntlet.settings.OperatorSettings;
import dev.gauntlet.settings.RepositorySettings;
import dev.gauntlet.settings.YamlValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Reads the contract that the user named, and seats the gates that decide it. */
final class Contracts {
  private static final int MOST_BYTES = 1_000_000;

  private Contracts() {}

  static Contract read(Path file, Shell shell) {
    var bytes = bytes("contract", file, shell);
    var text = new String(bytes, UTF_8);
    return SpecificationText.isIn(text)
        ? Terms.of(SpecificationText.read(file.toString(), text))
        : ContractFile.read(YamlValue.read(file.toString(), bytes));
  }

  /** {@code what} is what the user takes the file for. */
  static byte[] bytes(String what, Path file, Shell shell) {
    try (var in = Files.newInputStream(shell.folder().resolve(file))) {
      var bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new TargetException(
            "The %s %s is larger than 1 MB, which is the limit".formatted(what, file));
      }
      return bytes;
    } catch (IOException e) {
      throw new TargetException(
          "The %s %s is not a readable file. docs/acceptance.md and docs/spec.md show how to write one"
              .formatted(what, file));
    }
  }

  /** The contract's own path, where {@code tree} has it: a candidate cannot move its bar. */
  static PathSet itself(Path file, Shell shell, Repository repository, String tree) {
    return repository
        .pathOf(shell.folder().resolve(file))
        .filter(path -> repository.has(tree, path))
        .map(path -> new PathSet(List.of("/" + path.replaceAll("[*?\\[\\\\]", "\\\\$0"))))
        .orElse(PathSet.NONE);
  }

  static Acceptor acceptor(
      OperatorSettings operator, RepositorySettings settings, Bench bench, Set<String> attested) {
    var callers = new Callers(operator.limits(), Allowance.UNLIMITED);
    return new Acceptor(Gates.of(bench, callers, operator, settings, attested), callers::usage);
  }

  static Bench bench(Sandbox sandbox, RepositorySettings settings, Shell shell) {
    try {
      return new Bench(
          sandbox, Checkout.rootOf(shell.folder().toRealPath()), settings, shell.err()::println);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
