package dev.gauntlet.acceptance.spec;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import dev.gauntlet.acceptance.contract.Harness;
import dev.gauntlet.acceptance.contract.TestName;
import dev.gauntlet.result.Worded;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a maintainer approves by posting it. Its components are its JSON keys. */
public record Specification(
    Origin origin,
    String title,
    Harness contract,
    List<Clause> criteria,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<Procedure> procedures,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<Retirement> retired) {

  /** {@code ref} is where it is posted, and the prefix of its ids. */
  public record Origin(
      String tracker,
      Kind kind,
      String ref,
      String url,
      @JsonSetter(nulls = Nulls.SET) @JsonInclude(JsonInclude.Include.NON_NULL)
          @Nullable String thread) {}

  public enum Kind implements Worded {
    TICKET,
    REVIEW_COMMENT
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "class")
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Behaviour.class, name = Behaviour.CLASS),
    @JsonSubTypes.Type(value = Invariant.class, name = Invariant.CLASS)
  })
  public sealed interface Clause {
    String id();

    String text();
  }

  public record Behaviour(String id, String text, Edge edge) implements Clause {
    public static final String CLASS = "behaviour";
  }

  /** A null {@code witness} says that this is a new seam, so the key may not be left out. */
  public record Edge(
      String address,
      @JsonProperty(required = true)
          @JsonSetter(nulls = Nulls.SET)
          @JsonInclude(JsonInclude.Include.ALWAYS)
          @Nullable TestName witness) {}

  public record Invariant(String id, String text, TestName binds) implements Clause {
    public static final String CLASS = "invariant";
  }

  public record Procedure(String id, String at, @JsonProperty("do") String steps, String expect) {}

  public record Retirement(String file, List<String> names) {
    public List<TestName> tests() {
      return names.stream().map(name -> new TestName(file, name)).toList();
    }
  }

  public List<Behaviour> behaviours() {
    return all(Behaviour.class);
  }

  public List<Invariant> invariants() {
    return all(Invariant.class);
  }

  public List<TestName> retiredTests() {
    return retired.stream().flatMap(retirement -> retirement.tests().stream()).toList();
  }

  /** Whether work begins with the tests. */
  public boolean changesTests() {
    return !behaviours().isEmpty() || !retired.isEmpty();
  }

  private <T> List<T> all(Class<T> type) {
    return criteria.stream().filter(type::isInstance).map(type::cast).toList();
  }
}
