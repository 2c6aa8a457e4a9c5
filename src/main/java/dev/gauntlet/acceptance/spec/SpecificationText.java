package dev.gauntlet.acceptance.spec;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.report.Json;
import dev.gauntlet.secrets.Secrets;
import dev.gauntlet.settings.SettingsException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A specification as JSON, and as the block that is posted. */
public final class SpecificationText {
  private static final String HEADING = "## gauntlet-spec";
  private static final Pattern HEADED = Pattern.compile("(?m)^" + HEADING + "[ \\t]*$");
  private static final Pattern FENCED = Pattern.compile("(?sm)\\s*^(`{3,})json[ \\t]*$(.*?)^\\1");
  private static final Pattern OWN_KEY = Pattern.compile("\"(origin|contract)\"\\s*:\\s*\\{");
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .build();

  private SpecificationText() {}

  /** Whether {@code text} means to be or to hold a specification, be it a sound one or not. */
  public static boolean isIn(String text) {
    return isPostedIn(text) || (isJson(text) && OWN_KEY.matcher(text).find());
  }

  /** The same for a comment, where only the heading says so. */
  public static boolean isPostedIn(String comment) {
    return HEADED.matcher(comment).find();
  }

  /**
   * Of JSON, or of Markdown with the block; of several blocks the last counts. Throws {@link
   * SettingsException}, whose message begins with {@code name}.
   */
  public static Specification read(String name, String text) {
    var specification = parse(name, text);
    var flaws = Flaws.of(specification);
    if (!flaws.isEmpty()) {
      throw new SettingsException(Secrets.mask(name + ": " + String.join(" ", flaws)));
    }
    return specification;
  }

  /** As {@link #read}, but for the keys and their types alone. */
  public static Specification parse(String name, String text) {
    try {
      return Optional.ofNullable(JSON.readValue(jsonIn(name, text), Specification.class))
          .orElseThrow(() ->
              new SettingsException(name + ": the specification is null, and must be an object."));
    } catch (JsonProcessingException e) {
      throw new SettingsException(
          Secrets.mask(
              "%s: %s. docs/spec.md lists the keys of a specification.".formatted(name, cause(e))));
    }
  }

  public static String json(Specification specification) {
    return Json.write(specification);
  }

  /** No line of JSON starts with a backtick, so nothing in it can close the fence. */
  public static String block(Specification specification) {
    return HEADING + "\n\n```json\n" + json(specification) + "```\n";
  }

  private static boolean isJson(String text) {
    return withoutMark(text).stripLeading().startsWith("{");
  }

  private static String withoutMark(String text) {
    return text.replaceFirst("^\uFEFF", "");
  }

  private static String jsonIn(String name, String text) {
    var plain = withoutMark(text);
    if (isJson(plain)) {
      return plain;
    }
    return HEADED
        .matcher(plain)
        .results()
        .reduce((_, later) -> later)
        .map(heading -> FENCED.matcher(plain).region(heading.end(), plain.length()))
        .filter(Matcher::lookingAt)
        .map(fenced -> fenced.group(2))
        .orElseThrow(() ->
            new SettingsException(
                "%s is not JSON, and has no \"%s\" heading with a whole json fence right below it."
                    .formatted(name, HEADING)));
  }

  private static String cause(JsonProcessingException e) {
    if (!(e instanceof MismatchedInputException mismatch)) {
      return "its JSON is broken: " + e.getOriginalMessage();
    }
    var place =
        mismatch.getPath().stream()
            .map(step -> "/" + (step.getIndex() < 0 ? step.getFieldName() : step.getIndex()))
            .collect(joining());
    return switch (mismatch) {
      case UnrecognizedPropertyException _ -> "there is no key " + place;
      case InvalidNullException _ -> place + " is missing or null";
      case InvalidTypeIdException _ -> place + " needs the \"class\" behaviour or invariant";
      default ->
          place.isEmpty()
              ? "it is not exactly one JSON object"
              : place + " is missing, or has the wrong type";
    };
  }
}
