package dev.gauntlet.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.model.Answers;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ignored files and secrets reach no model, by any way. */
class WithheldTest extends LookingUp {
  private static final String VAULT =
      """
      class Vault {
        int unitPrice() {
          return 7001;
        }

        int audit(Cart cart) {
          return cart.total() + unitPrice() + 7002;
        }
      }
      """;

  @ParameterizedTest
  @CsvSource({
    "private/Vault.java, private/Vault.java",
    "private/Vault.java, src/Vault.java",
    "src/Vault.java, private/Vault.java"
  })
  void anIgnoredFileIsWithheldUnderEitherName(String before, String after) {
    repository
        .write(".github/gauntlet.yml", "ignore: [private/]\n")
        .write(before, VAULT)
        .write(CART, cart("return 0;"))
        .branch()
        .git("rm", "-q", before);
    repository.write(after, VAULT).write(CART, cart("return Vault.unitPrice();"));

    var answers =
        answersTo(
            lookup("read", before),
            lookup("read", after),
            lookup("read", "./" + after.replace("/", "//")),
            lookup("read", "x-g" + repository.git("hash-object", after).substring(0, 8) + "^{}"),
            lookup("read", "x-g" + repository.git("hash-object", after)),
            lookup("search", "return 700"),
            lookup("definition", "unitPrice").put("path", after),
            lookup("references", "unitPrice"));

    assertThat(answers).contains("return 700: no match").doesNotContain("=== CONTEXT");
    assertThat(prompts()).doesNotContain("return 7001", "+ 7002");
  }

  @Test
  void aDraftGoesBackMasked() {
    changeCart();
    answersTo(lookup("search", token(1)));

    assertThat(prompts()).contains("=== YOUR DRAFT").doesNotContain(token(1));
  }

  @Test
  void secretsAreMaskedWhereverTheyStand() {
    var cart = "from tax import rate_of\n\ndef net_total():\n    kept('%s')\n    %s\n";
    var added = "added('%s', rate_of())".formatted(token(3));
    repository
        .write("cart.py", cart.formatted(token(1), "removed('%s')".formatted(token(2))))
        .write("tax.py", "def rate_of():\n    defined('%s')\n".formatted(token(4)))
        .write("till.py", "def pay():\n    net_total('%s')\n".formatted(token(5)))
        .write("AGENTS.md", "Deploy with " + token(6) + "\n")
        .branch()
        .write("cart.py", cart.formatted(token(1), added))
        .commit("Rotate " + token(7));
    operatorSets("defaults: {rules: [Test with %s]}".formatted(token(8)));
    model.answer(Answers.raising(Answers.finding("P1", "Throws", "cart.py", "rate_of())")));

    var run = run("--format", "json");

    assertThat(model.calls()).anyMatch(Answers::isVerification);
    assertThat(prompts())
        .contains("kept('[masked", "removed('[masked", "added('[masked", "defined('[masked")
        .contains("net_total('[masked", "Deploy with [masked", "Rotate [masked");
    assertThat(prompts() + run.out() + run.err())
        .doesNotContain(
            LongStream.rangeClosed(1, 8)
                .mapToObj(seed -> token(seed).substring(4, 14))
                .toArray(String[]::new));
  }

  @Test
  void aReadThatStartsInsideAPrivateKeyIsMasked() throws NoSuchAlgorithmException {
    var key = KeyPairGenerator.getInstance("RSA");
    key.initialize(1024);
    var body =
        Base64.getMimeEncoder(64, new byte[] {'\n'})
            .encodeToString(key.generateKeyPair().getPrivate().getEncoded());
    repository.write(
        "id.pem",
        "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n".formatted("PRIVATE KEY", body));
    changeCart();

    assertThat(answersTo(lookup("read", "id.pem").put("line", 4).put("endLine", 6)))
        .contains("@@ 4\n [masked private key]")
        .doesNotContain(body.lines().toList());
  }

  @Test
  void aLookupCannotConfirmAGuessAtASecret() {
    repository.write("deploy.py", "def deploy():\n    login('%s')\n".formatted(token(1)));
    changeCart();

    var answers =
        answersTo(
            lookup("search", token(1).substring(0, 8)),
            lookup("search", "login('" + token(1).substring(0, 5)),
            lookup("references", token(1)));

    assertThat(answers).contains("no match", "none found").doesNotContain("deploy.py", token(1));
  }
}
