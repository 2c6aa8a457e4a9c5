package dev.gauntlet.bench;

import dev.gauntlet.fake.ScratchRepository;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;

/** A seeded Java project of classes that call each other, to be changed by any amount. */
record GeneratedProject(ScratchRepository repository, int classes) {
  private static final int METHODS = 10;
  private static final int STATEMENTS = 5;

  static GeneratedProject in(Path folder, int classes) {
    var project = new GeneratedProject(ScratchRepository.in(folder), classes);
    IntStream.range(0, classes).forEach(number -> project.write(number, false));
    project.repository.commit("Base").git("repack", "-adq");
    return project;
  }

  /** Goes on to a branch from main that changes {@code files} classes. */
  void change(int files) {
    repository.git("checkout", "-q", "-B", "change-" + files, "main");
    IntStream.range(0, files).forEach(i -> write(i * (classes / files), true));
    repository.commit("Change " + files + " classes");
  }

  /** A changed class has half of its statements rewritten: 25 lines removed, and 25 added. */
  private void write(int number, boolean changed) {
    var source =
        new StringBuilder("package p%d;\n\nclass Service%d {\n".formatted(number / 50, number));
    for (var method = 0; method < METHODS; method++) {
      var random =
          new Random(
              (long) number * METHODS
                  + method
                  + (changed && method % 2 == 0 ? -1_000_000_000L : 0));
      source.append(
          "\n  /** Works out step %d. */\n  static int step%dOf%d(int amount) {\n"
              .formatted(method, method, number));
      for (var statement = 0; statement < STATEMENTS; statement++) {
        var other = random.nextInt(classes);
        source.append(
            "    amount += p%d.Service%d.step%dOf%d(amount %% %d);\n"
                .formatted(
                    other / 50, other, random.nextInt(METHODS), other, random.nextInt(97) + 2));
      }
      source.append("    return amount;\n  }\n");
    }
    repository.write("src/p%d/Service%d.java".formatted(number / 50, number), source + "}\n");
  }
}
