package dev.gauntlet.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.security.KeyPairGenerator;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every secret here is put together at run time, so that no scanner finds one in this file. */
class SecretsTest {
  private static final String UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final String ALPHANUMERIC = UPPER + "abcdefghijklmnopqrstuvwxyz0123456789";
  private static final String BEGIN = "-----BEGIN " + "PRIVATE KEY-----";
  private static final String END = "-----END " + "PRIVATE KEY-----";
  private static final String KEY_MARKER = "[masked private key]";

  static Stream<Arguments> liveTokens() {
    return Stream.of(
        arguments("GitHub token", "ghp_" + random(36)),
        arguments("GitHub token", "ghr_" + random(76)),
        arguments("GitHub token", "ghs_" + random(36)),
        arguments("GitHub token", "ghs_48213_" + jwt()),
        arguments("GitHub token", "github_pat_" + random(22) + "_" + random(59)),
        arguments("GitLab token", "glpat-" + random(20)),
        arguments("GitLab token", "glpat-" + random(40) + ".01." + random(9)),
        arguments("AWS access key", "AKIA" + random(UPPER + "234567", 16)),
        arguments("Anthropic API key", "sk-ant-api03-" + random(93) + "AA"),
        arguments("OpenAI API key", "sk-proj-" + random(74) + "T3BlbkFJ" + random(74)),
        arguments("OpenAI API key", "sk-" + random(20) + "T3BlbkFJ" + random(20)),
        arguments("Slack token", "xoxb-" + "2948571039-5830291746582-" + random(24)),
        arguments("Stripe key", "sk_live_" + random(24)),
        arguments("npm token", "npm_" + random(36)),
        arguments("SendGrid key", "SG." + random(22) + "." + random(43)));
  }

  @ParameterizedTest
  @MethodSource("liveTokens")
  void providerTokenIsNamedAndLive(String kind, String token) {
    var masked = Secrets.scan("a\rb\r\ntoken = \"" + token + "\";\nIt was " + token + ".");

    assertThat(masked.text())
        .isEqualTo("a\rb\r\ntoken = \"[masked %s]\";\nIt was [masked %s].", kind, kind);
    assertThat(masked.secrets())
        .extracting(Secret::line, Secret::endLine, Secret::kind, Secret::live)
        .containsExactly(tuple(2, 2, kind, true), tuple(3, 3, kind, true));
  }

  static Stream<String> tokensThatAreNotLive() {
    return Stream.of(
        "ghp_" + "x".repeat(36),
        "ghp_" + "0123456789" + random(26),
        "ghp_" + random(35),
        "ghs_" + random("0123456789abcdefABCDEF", 36),
        "AKIA" + "IOSFODNN7EXAMPLE",
        "sk_test_" + random(24),
        "AIza" + random(35),
        jwt(),
        Base64.getEncoder().encodeToString(("x-access-token:ghs_1_" + jwt()).getBytes(UTF_8)));
  }

  @ParameterizedTest
  @MethodSource("tokensThatAreNotLive")
  void doubtfulTokenIsOnlyMasked(String token) {
    var masked = Secrets.scan(token);

    assertThat(masked.text()).matches("\\[masked [\\w ]+]");
    assertThat(masked.secrets()).hasSize(1).noneMatch(Secret::live);
  }

  @Test
  void accessKeyInASignedUrlIsNotLive() {
    var url = "https://s3.test/a?X-Amz-Credential=AKIA" + random(UPPER, 16) + "%2F2026";

    assertThat(Secrets.scan(url).secrets()).hasSize(1).noneMatch(Secret::live);
  }

  @Test
  void awsSecretKeyIsKnownByTheAccessKeyBeforeIt() {
    assertThat(Secrets.mask("ci,AKIA" + random(UPPER, 16) + "," + random(40)))
        .isEqualTo("ci,[masked AWS access key],[masked AWS secret key]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "String password = \"§\";",
        "const apiKey: string = '§'",
        "secret := []byte(\"§\")",
        "config['client_secret'] = '§'",
        "client.setPassword(\"§\")",
        "headers.put(\"X-Api-Key\", \"§\")",
        "{\\\"access_token\\\":\\\"§\\\"}",
        "  api_key: §\r\n",
        "- name: DB_PASSWORD\n  value: §",
        "export AWS_SECRET_ACCESS_KEY=§",
        "SECRET_KEY_BASE=§ # production",
        "spring.datasource.password=§",
        "//registry.test/:_authToken=§",
        "<password>§</password>",
        "<add key=\"ApiKey\" value=\"§\"/>",
        "postgres://app:§@db:5432/shop",
        "redis://:§@cache",
        "Server=db;Password=§;Pooling=true",
        "jdbc:mysql://db/shop?user=app&password=§&ssl=true",
        "curl -H 'Authorization: Bearer §' host",
        "{\"Authorization\": \"Basic §\"}",
        "deploy --token § --yes"
      })
  void valueIsMaskedForWhereItStands(String template) {
    var masked = Secrets.scan(template.replace("§", random(32)));

    assertThat(masked.text().replaceAll("\\[masked [\\w ]+]", "§")).isEqualTo(template);
    assertThat(masked.secrets()).hasSize(1).noneMatch(Secret::live);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          DB_PASSWORD=§                       | Summer2024
          export DB_PASS=§ # production       | open-sesame
          `  - POSTGRES_PASSWORD=§`           | TulipGarden
          JWT_SECRET=§                        | keyboard_cat
          spring.datasource.password=§        | winter.is.here
          db.password = §                     | hunter2
          `  password: §`                     | Summer2024!
          `  client-secret: §`                | blue-moon-rising
          String passwd = "§";                | Summer_2024
          {"secret": "§"}                     | s3cr3t
          connect(password='§')               | correcthorsebatterystaple
          'password' => '§',                  | 902174
          """)
  void chosenPasswordIsMaskedForItsName(String line, String password) {
    var template = "a\r\n" + line + "\r\nb";

    var masked = Secrets.scan(template.replace("§", password));

    assertThat(masked.text().replaceAll("\\[masked \\w+]", "§")).isEqualTo(template);
    assertThat(masked.secrets()).hasSize(1).noneMatch(Secret::live);
  }

  @Test
  void passwordInAUrlNeedNotLookRandom() {
    assertThat(Secrets.mask("amqp://app:" + "open@sesame@queue/jobs"))
        .isEqualTo("amqp://app:[masked password]@queue/jobs");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "password = request.getParameter(\"password\");",
        "this.password = base64Password;",
        "token = oauth2Token",
        "password = password1",
        "    password=form_value",
        "password=settings.db_password",
        "  password: Uint8Array",
        "  password: String!",
        "  secret: bytes32",
        "  password: user2.value",
        "POSTGRES_PASSWORD: postgres",
        "DB_PASSWORD=changeme",
        "DB_PASSWORD=your-password-here",
        "DB_PASSWORD=${DB_PASSWORD}",
        "DB_PASSWORD_FILE=/run/secrets/db1",
        "\"password\": \"Wachtwoord\"",
        "NEW_PASSWORD = \"newPassword\"",
        "get \"/forgot_password\" => \"login#forgot_password\"",
        "secret = sha256(x509Cert)",
        "a.token=e.t1||n.x2;password=e.value;",
        "TOKEN_HEADER = \"X-Auth-Token\"",
        "P2P_REQUEST_KEY = \"p2pRequest\"",
        "new TokenCounter(\"gpt-4o-mini\")",
        "token: ${{ secrets.GITHUB_TOKEN }}",
        "password: \"{{ vault_db_password1 }}\"",
        "API_KEY=$S3_API_KEY",
        "postgres://app:${DB_PASSWORD}@db https://user:password@host https://%s:%s@host",
        "http://localhost:8080?mail=a@b.test",
        "Authorization: Bearer <token>",
        "header(\"Authorization\", \"Bearer \" + token)",
        "\"js-tokens\": \"sha512-RdJUflcE3cUzKiMqQgsCu06FPu9UdIJO0beYbPhHN4k6\"",
        "\"jsonwebtoken\": \"9.0.2-rc1.b3f9\"",
        "PublicKeyToken=b77a5c561934e089",
        "ghs_installation_token_for_the_tests task-ant-colony-optimisation-notes",
        "The password: whatever the administrator chose.",
        "pem.replace(\"" + BEGIN + "\", \"\")\n  .replace(\"" + END + "\", \"\");",
        "if (pem.startsWith(\"" + BEGIN + "\")) {\n  return new PKCS8EncodedKeySpec(bytes);\n}"
      })
  void ordinaryTextComesBackItself(String text) {
    assertThat(Secrets.mask(text)).isSameAs(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\n",
        "\r\n",
        "\n      ",
        "\\n",
        "\\\\n",
        " ",
        "\\n\" +\n  \"",
        "\"\n  + \"",
        "\");\npem.append(\"",
        "\n# "
      })
  void everyLineOfAPrivateKeyIsMasked(String joint) throws Exception {
    var body = keyLines("RSA");
    var text = BEGIN + joint + String.join(joint, body) + joint + END;

    var masked = Secrets.scan(text);

    assertThat(masked.text())
        .isEqualTo(BEGIN + joint + (KEY_MARKER + joint).repeat(body.size()) + END);
    int step = joint.contains("\n") ? 1 : 0;
    assertThat(masked.secrets())
        .extracting(Secret::line, Secret::endLine, Secret::kind, Secret::live)
        .containsExactly(tuple(1 + step, 1 + step * body.size(), "private key", true));
  }

  @Test
  void shortestKeyIsLive() throws Exception {
    var text = BEGIN + "\n" + String.join("\n", keyLines("Ed25519")) + "\n" + END;

    assertThat(Secrets.scan(text).secrets())
        .extracting(Secret::line, Secret::endLine, Secret::kind, Secret::live)
        .containsExactly(tuple(2, 2, "private key", true));
  }

  @Test
  void keyWithoutAFooterIsMaskedAndTheCodeAfterItIsNot() {
    var masked =
        Secrets.scan(String.join("\n", BEGIN, random(64), random(6) + "==", "done", "exit(1)"));

    assertThat(masked.text())
        .isEqualTo(String.join("\n", BEGIN, KEY_MARKER, KEY_MARKER, "done", "exit(1)"));
    assertThat(masked.secrets())
        .extracting(Secret::line, Secret::endLine, Secret::kind, Secret::live)
        .containsExactly(tuple(2, 3, "private key", false));
  }

  @Test
  void armourKeepsItsFieldsAndLosesItsChecksum() {
    var armour =
        "-----BEGIN PGP " + "PRIVATE KEY BLOCK-----\nVersion: GnuPG v2\n\n%s\n%s\n%s\n-----END PGP";

    assertThat(Secrets.mask(armour.formatted(random(64), random(12), "=" + random(4))))
        .isEqualTo(armour.formatted(KEY_MARKER, KEY_MARKER, KEY_MARKER));
  }

  @Test
  void abridgedKeyIsNotLive() {
    var text = String.join("\n", BEGIN, random(64), "...", random(64), END);

    assertThat(Secrets.scan(text).secrets()).hasSize(1).noneMatch(Secret::live);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a", "Zm9v\\/", BEGIN + "\n", "ghs_", "://a:", "password=\"", "Bearer "})
  void hugeRepetitiveInputDoesNotHideWhatFollows(String unit) {
    var text = BEGIN + unit.repeat(1_000_000 / unit.length()) + " ; npm_" + random(36);

    assertThat(Secrets.mask(text)).endsWith(" ; [masked npm token]");
  }

  @Property(tries = 3000, seed = "7")
  void maskingKeepsTheLinesAndIsIdempotent(@ForAll("jumbles") String text) {
    var masked = Secrets.mask(text);

    assertThat(masked.split("\n", -1)).hasSameSizeAs(text.split("\n", -1));
    assertThat(Secrets.mask(masked)).isEqualTo(masked);
  }

  @Property(tries = 1000, seed = "7")
  void tokenNeverSurvivesItsSurroundings(
      @ForAll("jumbles") String before, @ForAll("jumbles") String after) {
    var body = random(UPPER, 36);

    assertThat(Secrets.mask(before + " ghp_" + body + " " + after)).doesNotContain(body);
  }

  @Provide
  Arbitrary<String> jumbles() {
    var fragments =
        new ArrayList<>(List.of(BEGIN, END, random(64), random(40), random(12), jwt(), KEY_MARKER));
    fragments.addAll(
        List.of("ghp_" + random(36), "AKIA" + random(UPPER, 16), "token=", "password: ", ";pwd="));
    fragments.addAll(List.of("https://u:", "Authorization: ", "Bearer ", "\n", "\r\n", "\\n", "é"));
    fragments.addAll(List.of("\"' =@.-_/,[]".split("")));
    return Arbitraries.of(fragments).list().ofMaxSize(14).map(parts -> String.join("", parts));
  }

  private static List<String> keyLines(String algorithm) throws Exception {
    var generator = KeyPairGenerator.getInstance(algorithm);
    if (algorithm.equals("RSA")) {
      generator.initialize(1024);
    }
    var key = generator.generateKeyPair().getPrivate().getEncoded();
    return Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(key).lines().toList();
  }

  private static String jwt() {
    return "eyJ" + random(33) + ".eyJ" + random(120) + "." + random(170) + "-_" + random(170);
  }

  private static String random(int length) {
    return random(ALPHANUMERIC, length);
  }

  private static String random(String alphabet, int length) {
    return new Random(length)
        .ints(length, 0, alphabet.length())
        .mapToObj(i -> alphabet.substring(i, i + 1))
        .collect(joining());
  }
}
