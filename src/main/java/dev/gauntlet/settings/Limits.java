package dev.gauntlet.settings;

import java.time.Duration;

/** What one review may take, and one installation in a day, and what a repository may ask for. */
public record Limits(
    int files,
    long diffBytes,
    int inputTokens,
    int outputTokens,
    Duration time,
    Duration checkTime,
    int reviewers,
    int dailyTokens,
    int dailyOutsiderTokens,
    Ceiling ceiling) {

  static Limits from(YamlValue yaml) {
    var fields =
        yaml.fields(
            "files",
            "diffMegabytes",
            "inputTokens",
            "outputTokens",
            "minutes",
            "checkMinutes",
            "reviewers",
            "dailyTokens",
            "dailyOutsiderTokens",
            "depth",
            "personas");
    var daily = fields.number("dailyTokens", 1, Integer.MAX_VALUE, 30_000_000);
    return new Limits(
        fields.number("files", 1, 1_000_000, 20_000),
        fields.bytes("diffMegabytes", 1, 2_000, 100),
        fields.number("inputTokens", 1, Integer.MAX_VALUE, 3_000_000),
        fields.number("outputTokens", 1, Integer.MAX_VALUE, 300_000),
        Duration.ofMinutes(fields.number("minutes", 1, 1_440, 20)),
        Duration.ofMinutes(fields.number("checkMinutes", 1, 1_440, 15)),
        fields.number("reviewers", 1, 64, 4),
        daily,
        fields.number("dailyOutsiderTokens", 0, daily, daily / 3),
        new Ceiling(
            fields.get("depth").map(value -> value.choice(Depth.class)).orElse(Depth.FULL),
            fields.number("personas", 0, 20, 3)));
  }
}
