package dev.gauntlet.settings;

import java.time.Duration;

/** How much a server does at once, how often it looks for lost work, and what it keeps. */
public record Upkeep(
    int concurrency,
    Duration recovery,
    Duration mirrorAge,
    long mirrorBytes,
    Duration screenshotAge,
    long screenshotBytes,
    Duration answerAge,
    long answerBytes,
    Duration resultAge,
    Duration requestAge) {
  private static final int MOST_DAYS = 36_500;

  /** GitHub can deliver a webhook again for so long, and it must then still be known. */
  private static final int REDELIVERY_DAYS = 7;

  static Upkeep from(YamlValue yaml) {
    var fields =
        yaml.fields(
            "concurrency",
            "recoverySeconds",
            "mirrorDays",
            "mirrorMegabytes",
            "screenshotDays",
            "screenshotMegabytes",
            "answerDays",
            "answerMegabytes",
            "resultDays",
            "requestDays");
    return new Upkeep(
        fields.number("concurrency", 1, 1_000, 64),
        Duration.ofSeconds(fields.number("recoverySeconds", 5, 86_400, 120)),
        Duration.ofDays(fields.number("mirrorDays", 1, MOST_DAYS, 30)),
        fields.bytes("mirrorMegabytes", 0, Integer.MAX_VALUE, 5_000),
        Duration.ofDays(fields.number("screenshotDays", 1, 30, 30)),
        fields.bytes("screenshotMegabytes", 0, Integer.MAX_VALUE, 500),
        Duration.ofDays(fields.number("answerDays", 1, MOST_DAYS, 30)),
        fields.bytes("answerMegabytes", 1, Integer.MAX_VALUE, 500),
        Duration.ofDays(fields.number("resultDays", 1, MOST_DAYS, 90)),
        Duration.ofDays(fields.number("requestDays", REDELIVERY_DAYS, MOST_DAYS, REDELIVERY_DAYS)));
  }
}
