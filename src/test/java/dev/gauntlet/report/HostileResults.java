package dev.gauntlet.report;

import dev.gauntlet.result.Acceptance;
import dev.gauntlet.result.Audit;
import dev.gauntlet.result.Band;
import dev.gauntlet.result.Check;
import dev.gauntlet.result.Comment;
import dev.gauntlet.result.Coverage;
import dev.gauntlet.result.Finding;
import dev.gauntlet.result.Observation;
import dev.gauntlet.result.Preview;
import dev.gauntlet.result.Quality;
import dev.gauntlet.result.Result;
import dev.gauntlet.result.Scope;
import dev.gauntlet.result.Severity;
import dev.gauntlet.result.Suppression;
import dev.gauntlet.result.Usage;
import dev.gauntlet.result.Verdict;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Results in which every string is pieced together from things that break Markdown. */
public final class HostileResults {
  private static final String[] PIECES =
      String.join(
              "¦",
              "a¦word¦1¦ ¦ ¦ ¦    ¦\t¦\n¦\n¦\n\n¦\r¦\r\n¦\0¦\033[2J¦\u009b¦\u202e¦\u2066¦\u2028",
              "\u00a0¦\u200d¦漢字かな¦👩‍💻¦\ud83d¦\udc00",
              "`¦`¦``¦```¦\n```¦\n```mermaid\n¦\n~~~\n¦~¦~~~",
              "`".repeat(81) + "¦" + "`".repeat(300),
              "</details>¦<details>¦</sub>¦<!--¦-->¦<img src=x>¦<script>¦<?¦<¦>¦List<String>",
              "&¦&lt;¦&#64;octocat¦&#x202e;¦&#27;¦&commat;¦;¦\\¦\\\\¦!¦[¦]¦(¦)¦:¦.¦/¦/../¦\"¦'",
              "![i](//evil.example/i)¦[a](/evil)¦[a]¦[a]: /evil¦\n[a]: <b> '&#27;'\n¦]:¦[^1]¦[ ] ",
              "https://evil.example¦<https://evil.example>¦http¦://¦www.¦www.evil.example¦WWW",
              "me@evil.example¦mailto:¦@¦@octocat¦@org/team¦#¦#123¦o/r#1¦GH-¦gh-7¦a5c3785ed8",
              "$¦$x^2$¦$$¦:shipit:¦|¦\n|a|b|\n|-|-|\n¦*¦**¦ **bold** ¦_¦__¦-¦- ¦\n- ¦\n  - ¦+ ",
              "\n1. ¦\n999999999. ¦\n# ¦ ##¦\n> ¦\n===\n¦\n---\n¦.md")
          .split("¦", -1);

  private final Random random;
  private final int hugeOneIn;

  public HostileResults(long seed, int hugeOneIn) {
    this.random = new Random(seed);
    this.hugeOneIn = hugeOneIn;
  }

  String text() {
    var text = String.join("", upTo(12, () -> pick(PIECES)));
    return random.nextInt(hugeOneIn) == 0 ? text.repeat(20_000 / (text.length() + 1)) : text;
  }

  public Result result(int files, int findings) {
    return new Result(
        Result.SCHEMA_VERSION,
        pick(Verdict.values()),
        text(),
        text(),
        commit(),
        commit(),
        upTo(5, this::text),
        upTo(5, this::text),
        exactly(findings, this::finding),
        upTo(4, this::comment),
        upTo(3, this::suppression),
        upTo(2, () -> new Observation(text(), text(), text())),
        new Scope(
            text(),
            text(),
            upTo(3, this::agent),
            upTo(3, this::entry),
            upTo(3, this::entry),
            new Scope.SpotCheck(upTo(2, this::entry), text())),
        exactly(files, () -> new Coverage(text(), pick(Coverage.Outcome.values()), maybe(text()))),
        upTo(
            2,
            () ->
                new Check(
                    text(),
                    pick(Check.Outcome.values()),
                    pick(Check.Source.values()),
                    maybe(text()),
                    maybe(text()),
                    maybe(line()),
                    maybe((long) line()),
                    maybe(text()))),
        new Quality(pick(Quality.Rating.values()), text()),
        new Usage(
            random.nextInt(3),
            1,
            Long.MAX_VALUE,
            0,
            line(),
            line(),
            line(),
            maybe(random.nextDouble())),
        random.nextInt(3) == 0 ? audit() : null,
        maybe(preview()),
        null);
  }

  Result acceptance(int criteria) {
    var review = result(0, 0);
    var rulings =
        exactly(
            criteria,
            () ->
                new Acceptance.Ruling(
                    text(),
                    text(),
                    random.nextBoolean(),
                    pick(Acceptance.Outcome.values()),
                    upTo(3, this::text)));
    return Result.of(
            new Acceptance(
                pick(Acceptance.Status.values()),
                rulings,
                commit(),
                commit(),
                List.of(),
                review.checks(),
                List.of(),
                upTo(3, this::text),
                maybe(text()),
                review.usage()))
        .withNotices(review.notices());
  }

  private Preview preview() {
    return new Preview(
        random.nextBoolean(),
        pick(Preview.Outcome.values()),
        maybe(text()),
        text(),
        upTo(3, this::text),
        upTo(2, this::text),
        upTo(2, this::text),
        upTo(2, this::text));
  }

  private Audit audit() {
    return new Audit(
        upTo(
            2,
            () -> new Audit.Precondition(text(), pick(Audit.Precondition.Status.values()), text())),
        new Audit.Size(line(), line()),
        upTo(3, () -> new Audit.Risk(text(), upTo(2, this::text))),
        upTo(2, this::text),
        random.nextBoolean(),
        upTo(3, () -> new Audit.Lane(text(), random.nextBoolean(), text())),
        upTo(3, () -> new Audit.Bypass(text(), line(), text(), pick(Audit.Bypass.Level.values()))),
        upTo(2, this::text),
        upTo(2, () -> new Audit.Fix(text(), pick(Band.values()), random.nextBoolean())),
        new Audit.Hunt(
            pick(Audit.Hunt.Stage.values()),
            upTo(2, this::text),
            upTo(2, this::text),
            upTo(3, this::text)));
  }

  private Finding finding() {
    return new Finding(
        text(),
        maybe(text()),
        maybe(line()),
        maybe(line()),
        pick(Finding.Side.values()),
        pick(Severity.values()),
        random.nextDouble(),
        text(),
        text(),
        text(),
        text(),
        maybe(text()),
        text(),
        maybe(text()),
        maybe(text() + "\n"),
        pick(Finding.Trigger.values()),
        pick(Finding.Surface.values()),
        random.nextBoolean(),
        pick(Finding.State.values()),
        maybe(text()),
        maybe(text()),
        pick(Finding.Verification.values()),
        random.nextBoolean(),
        null);
  }

  private Comment comment() {
    return new Comment(
        text(),
        pick(Comment.Reason.values()),
        maybe(text()),
        maybe(line()),
        pick(Severity.values()),
        random.nextDouble(),
        text(),
        text(),
        text(),
        random.nextBoolean());
  }

  private Suppression suppression() {
    return new Suppression(
        text(),
        text(),
        text(),
        line(),
        pick(Severity.values()),
        text(),
        random.nextBoolean(),
        null,
        null);
  }

  private Scope.Agent agent() {
    return new Scope.Agent(
        text(), text(), text(), pick(Scope.Status.values()), text(), maybe(text()));
  }

  private Scope.Entry entry() {
    return new Scope.Entry(text(), maybe(text()));
  }

  private String commit() {
    return random.nextInt(4) == 0 ? text() : Examples.HEAD;
  }

  private int line() {
    return random.nextInt(1, 1_000);
  }

  private <T> T maybe(T value) {
    return random.nextInt(4) == 0 ? null : value;
  }

  private <T> T pick(T[] values) {
    return values[random.nextInt(values.length)];
  }

  private <T> List<T> upTo(int most, Supplier<T> one) {
    return exactly(random.nextInt(most + 1), one);
  }

  private static <T> List<T> exactly(int number, Supplier<T> one) {
    return Stream.generate(one).limit(number).toList();
  }
}
