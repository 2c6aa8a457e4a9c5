package dev.gauntlet.secrets;

import dev.gauntlet.secrets.Hit.Certainty;
import java.util.List;
import java.util.regex.Pattern;

/** Tokens that their prefix gives away. Near misses are masked too, but are never live. */
final class ProviderTokens {
  /** A token starts a word, which may follow an escape such as {@code \n} or {@code %3D}. */
  private static final String START =
      "(?:(?<![A-Za-z0-9])|(?<=\\\\[nrt]|%\\p{XDigit}{2}|\\[\\d{1,2}m))";

  private static final String NEVER = "(?!)";

  /** Words that only start like a token. */
  private static final Pattern NAME =
      Pattern.compile("[A-Za-z]{2,8}+(?:[_.-](?:[A-Z]?[a-z]{1,14}+|[A-Z]{1,14}+)\\d{0,2}+){2,12}+");

  // Each row: the kind, its prefixes, what may follow one, and the exact shape of a whole token.
  // In the patterns, ~ is a letter or digit and # a lower-case hexadecimal digit.
  static final List<Rule> RULES =
      List.of(
          // The samples in GitHub's documentation are all hexadecimal.
          token(
              "GitHub token",
              "ghp_ gho_ ghu_ ghr_",
              "~{20,}+",
              "gh._(?!\\p{XDigit}+$)(~{36}|(?<=r_)~{76})"),
          token(
              "GitHub token",
              "ghs_",
              "[\\w.-]{19,}[\\w-]",
              "ghs_(?!\\p{XDigit}+$)(~{36}|\\d+_eyJ[\\w-]+\\.[\\w-]+\\.[\\w-]{40,})"),
          token("GitHub token", "github_pat_", "\\w{30,}+", "github_pat_~{22}_~{59}"),
          // "x-access-token:" in base64, as git sends it.
          token("GitHub token", "eC1hY2Nlc3MtdG9rZW46", "[A-Za-z0-9+/]{8,}+={0,2}", NEVER),
          token(
              "GitLab token",
              "glpat- gldt- glrt- glptt- gloas- glcbt- glsoat- glagent-",
              "[\\w-]{20,}+(?:\\.\\w{2}(?=\\.))?+(?:\\.~{9}\\b)?",
              "gl(pat|dt|rt)-([\\w-]{20}|[\\w-]{27,}(\\.\\w{2})?\\.~{9})"),
          // A signed URL shows its access key by design.
          token(
              "AWS access key",
              "AKIA ASIA",
              "(?<!(?:Credential|AccessKeyId)=....)[A-Z0-9]{16}(?!~)",
              "AKIA[A-Z2-7]{16}"),
          token("AWS access key", "AKIA ASIA", "[A-Z0-9]{16}(?!~)", NEVER),
          token(
              "Anthropic API key",
              "sk-ant-",
              "[\\w-]{20,}+",
              "sk-ant-(api|admin|oat|ort)\\d\\d-[\\w-]{93}AA"),
          token(
              "OpenAI API key",
              "sk-proj- sk-svcacct- sk-admin-",
              "[\\w-]{20,}+",
              ".{28,}T3BlbkFJ.{20,}"),
          token("OpenAI API key", "sk-", "~{20}T3BlbkFJ~{20,}+", ".{51}"),
          token("OpenRouter API key", "sk-or-v1-", "~{20,}+", "sk-or-v1-#{64}"),
          token("API key", "sk-", "~{32,}+", NEVER),
          token("Groq API key", "gsk_", "~{40,}+", "gsk_~{52}"),
          token("xAI API key", "xai-", "~{60,}+", "xai-~{80}"),
          token("Perplexity API key", "pplx-", "~{40,}+", "pplx-~{48}"),
          token("Hugging Face token", "hf_", "~{30,}+", "hf_[A-Za-z]{34}"),
          token("Google API key", "AIza", "[\\w-]{30,}+", NEVER),
          // Installed applications ship their client secret.
          token("Google client secret", "GOCSPX-", "[\\w-]{20,}+", NEVER),
          token("Google access token", "ya29.", "[\\w.-]{29,}[\\w-]", NEVER),
          token(
              "Slack token",
              "xoxb- xoxp- xoxa- xoxr- xoxs- xoxe- xapp-",
              "\\d[A-Za-z0-9-]{15,}+",
              "xoxb(-\\d{10,13}){2}-~{24}|xoxp(-\\d{10,13}){3}-#{32}|xapp-1-[A-Z0-9]{11}-\\d{10,13}-#{64}"),
          after(
              "Slack webhook",
              "hooks.slack.com/services/",
              "~++/~++/~{16,}+",
              "T[A-Z0-9]{8,12}/B[A-Z0-9]{8,12}/~{24}"),
          after(
              "Discord webhook",
              "discord.com/api/webhooks/ discordapp.com/api/webhooks/",
              "\\d++/[\\w-]{30,}+",
              "\\d{17,20}/[\\w-]{68}"),
          token(
              "Stripe key",
              "sk_live_ rk_live_ sk_test_ rk_test_",
              "~{16,}+",
              ".k_live_(~{24}|~{34}|~{99})"),
          token("webhook secret", "whsec_", "[A-Za-z0-9+/]{24,}+={0,2}", NEVER),
          token("npm token", "npm_", "~{30,}+", "npm_~{36}"),
          token("PyPI token", "pypi-AgE", "[\\w-]{40,}+", "pypi-AgEIcHlwaS5vcmc[\\w-]{100,}"),
          token("RubyGems key", "rubygems_", "~{40,}+", "rubygems_#{48}"),
          token("Docker Hub token", "dckr_pat_", "[\\w-]{20,}+", "dckr_pat_[\\w-]{27}"),
          token(
              "SendGrid key",
              "SG.",
              "[\\w-]{16,32}+\\.[\\w-]{30,}+",
              "SG\\.[\\w-]{22}\\.[\\w-]{43}"),
          token("Shopify token", "shpat_ shpca_ shppa_ shpss_", "~{30,}+", ".{6}#{32}"),
          token("DigitalOcean token", "dop_v1_ doo_v1_ dor_v1_", "~{40,}+", ".{7}#{64}"),
          token("Databricks token", "dapi", "#{32,}+(?!~)", "dapi#{32}"),
          token("Doppler token", "dp.pt.", "~{40,}+", ".{6}~{43}"),
          token("Vault token", "hvs. hvb.", "[\\w-]{24,}+", "hv[sb]\\.[\\w-]{90,}"),
          token("Linear key", "lin_api_", "~{30,}+", "lin_api_~{40}"),
          token("Grafana token", "glsa_", "\\w{32,}+", "glsa_~{32}_#{8}"),
          token("Postman key", "PMAK-", "[A-Za-z0-9-]{40,}+", "PMAK-#{24}-#{34}"),
          token("Pulumi token", "pul-", "#{40,}+(?!~)", "pul-#{40}"),
          token("Sentry token", "sntryu_ sntrys_", "[\\w+/=]{40,}+", "sntryu_#{64}"),
          token("Fly.io token", "fm2_ fm1r_ fm1a_", "[A-Za-z0-9+/]{100,}+={0,2}", NEVER),
          token("age key", "AGE-SECRET-KEY-1", "~{40,}+", ".{16}[A-Z0-9]{58}"),
          token(
              "JSON Web Token",
              "eyJ",
              "[\\w-]{8,500}+\\.[\\w-]{8,}+(?:\\.[\\w-]++|(?<=[\\w-]{30}))",
              NEVER));

  private ProviderTokens() {}

  private static Rule token(String kind, String prefixes, String body, String exact) {
    return rule(kind, prefixes, START + "(" + anyOf(prefixes) + body + ")", exact);
  }

  /** For a prefix that is an address, and stays readable. */
  private static Rule after(String kind, String prefixes, String body, String exact) {
    return rule(kind, prefixes, anyOf(prefixes) + "(" + body + ")", exact);
  }

  private static Rule rule(String kind, String prefixes, String pattern, String exact) {
    var shape = Pattern.compile(expand(exact));
    return new Rule(
        prefixes,
        expand(pattern),
        (_, match) -> {
          var token = match.group(1);
          if (NAME.matcher(token).matches()) {
            return null;
          }
          boolean live = shape.matcher(token).matches() && !Literals.isStandInToken(token);
          return new Hit(
              match.start(1), match.end(1), kind, live ? Certainty.LIVE : Certainty.FORMAT);
        });
  }

  private static String anyOf(String prefixes) {
    return "(?:" + prefixes.replace(".", "\\.").replace(' ', '|') + ")";
  }

  private static String expand(String pattern) {
    return pattern.replace("~", "[A-Za-z0-9]").replace("#", "[0-9a-f]");
  }
}
