package dev.gauntlet.settings;

/** What a million tokens cost on a route. */
public record Price(double input, double cachedInput, double output) {
  static Price from(YamlValue yaml) {
    var fields = yaml.fields("input", "cachedInput", "output");
    var input = fields.require("input").decimal();
    return new Price(
        input,
        fields.get("cachedInput").map(YamlValue::decimal).orElse(input),
        fields.require("output").decimal());
  }

  /** {@code inputTokens} includes {@code cachedTokens}. */
  public double of(long inputTokens, long cachedTokens, long outputTokens) {
    return ((inputTokens - cachedTokens) * input
            + cachedTokens * cachedInput
            + outputTokens * output)
        / 1e6;
  }
}
