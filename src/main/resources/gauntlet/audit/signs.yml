# "paths" are .gitignore patterns and "lines" regular expressions. A sign needs all that it names.
# Without paths, it is looked for in source code that is no test.

# The risk note.
risks:
  - name: migration
    paths: &migrations ["**/db/migrate/", "**/migrations/", "**/db/migration/", "**/db/changelog/", "**/alembic/versions/"]
  - name: migration
    lines: ['\b(ALTER|CREATE|DROP) TABLE\b']
  - name: authorization
    paths: &policies ["**/policies/", "*_policy.rb", "ability.rb", "permissions.py", "**/authz/"]
  - name: authorization
    lines:
      - &checks '(?i:\bauthori[sz](e|ed|ation)|\bauthenticate|policy_scope|\b(can|cannot)\?|(require|ensure|is)_?(admin|moderator|login|logged_?in|auth(?![a-z]))|\badmin\?|login_?required|permission_?(required|classes)|(has|check)_?(any)?_?(role|perm)|@(PreAuthorize|Secured|RolesAllowed|UseGuards)|permitAll)'
      - 'before_action\W+\w{0,40}(auth(?!or)|login|admin|sign|permi|access|require_\w{0,20}user)'
      - '\benum\W{1,3}role\b'
  - name: authorization
    paths: *migrations
    lines: ['(?i:\b(roles?|role_id|(is_)?admin)\b)']
  - name: authorization
    paths: ["**/config/routes.rb", "**/config/routes/"]
    lines: ['\b(namespace|scope|constraints|authenticated?|unauthenticated)\b']
  - name: money or units
    lines:
      - '(?i:(?<![a-z])(cents|monetize|money|price|currency|invoice|refund|payment|payout|subtotal|discount|tax_?rate|exchange_?rate)s?(?![a-z]))'
      - '[a-z](Cents|Price|Currency|Invoice|Refund|Payment|Discount)'
      - '\b(price|invoice|refund|payment|discount)[A-Z]'
      - '[a-z]_(kg|grams|lbs|km|miles|meters|metres|cm|mm|celsius|fahrenheit|liters|litres)\b'
  - name: external integration
    paths: &recordings ["**/cassettes/", "**/vcr_cassettes/", "**/vcr/", "**/wiremock/", "**/__recordings__/"]
  - name: external integration
    paths: ["*webhook*", "*Webhook*", "**/spec/**/stubs/", "**/test/**/stubs/"]
  - name: external integration
    lines:
      - '\b(Net::HTTP|Faraday|HTTParty|RestClient|Typhoeus|Excon|Octokit|Stripe|Twilio|Aws::|URI\.open|HTTP\.(get|post))'
      - '\b(requests|httpx)\.(get|post|put|patch|delete|request|Session|Client|AsyncClient)\b|\burlopen\(|\bboto3\b'
      - '\b(RestTemplate|WebClient|FeignClient|HttpClient|OkHttpClient)\b'
      - '\baxios\b|\bfetch\(\W{1,2}https?:|\bhttp\.(Get|Post|NewRequest|Client)'
  - name: external integration
    paths: ["*.rb", "*.py", "*.js", "*.ts", "*.java", "*.kt", "*.go"]
    lines: ['\b(stub_request|WebMock|VCR\.|vcr: |:vcr\b|nock\(|WireMock|responses\.add|httpmock\.)']
  - name: external integration
    paths: ["Gemfile", "*.gemspec", "package.json", "requirements*.txt", "pyproject.toml", "go.mod", "pom.xml", "build.gradle*"]
    lines: ['(?i:\b(faraday|httparty|rest-client|typhoeus|excon|octokit|stripe|twilio|sendgrid|aws-sdk|boto3|requests|httpx|axios|okhttp|openfeign|resty)\b|[-_](api|sdk|client)["''])']

# Lines whose job is to refuse, skip or stop.
guards:
  - name: policy
    paths: *policies
  - name: check
    lines:
      - *checks
      - '\b(before_action|skip_before_action|validates?|validates_\w+|full_clean|permit|throttle|rate_limit|rescue|rescue_from|except|catch)\b'
      - '@(Valid|NotNull|NotBlank|Size|Min|Max|Pattern)\b|(?i:idempoten|rate_?limit|ValidationError)'
      - '^\s*+(return|raise|next|break|head|redirect_to)\b.{0,200} (if|unless) '
      - '^\s*+if\b.{0,200}\b(return|throw|raise|continue)\b'
      - 'null: ?false|unique(: ?true|=True)|foreign_key|check_constraint|NOT NULL|\bUNIQUE\b|\bCHECK ?\('
  - name: guidance
    paths: ["SKILL.md", "AGENTS.md", "CLAUDE.md", "**/.claude/", "**/prompts/"]
    lines: ['(?i:\b(stop|never|must not|do not|refuse|abort|skip|precondition|only if|unless)\b)']

# The first that fits a file that is neither a test nor a document. With none, it is the application's.
roles:
  - name: MIGRATION
    paths: *migrations
  - name: CONFIG
    paths:
      ["*.yml", "*.yaml", "*.json", "*.toml", "*.ini", "*.cfg", "*.conf", "*.xml", "*.properties", "*.lock", "*.txt",
       "*.gradle", "*.gradle.kts", "*.gemspec", "*.config.js", "*.config.mjs", "*.config.ts", ".*", "Gemfile", "Procfile",
       "Dockerfile", "Makefile", "go.mod", "**/config/**/*.rb", "settings.py", "**/settings/*.py", "**/db/schema.rb",
       "**/db/structure.sql"]

# What makes a change of configuration the security lane's business, beside a risk.
surfaces:
  - name: route
    paths: ["**/config/routes.rb", "**/config/routes/", "openapi*", "swagger*"]
  - name: policy, parameter or endpoint
    paths: ["*"]
    lines: ['https?://', '(?i:permit|param|polic(y|ies)|route|endpoint|cors|csrf|origins|allowed_hosts|force_ssl|auth(?!or))']

# Left out of the size, beside what no review reads.
generated:
  - name: schema dump
    paths: ["**/db/*schema.rb", "**/db/*structure.sql"]
  - name: recording
    paths: *recordings

# The risk of a validation bypass: the first that fits. With none, it is MEDIUM.
exposure:
  - name: LOW
    paths: *migrations
  - name: LOW
    paths: ["seeds.rb", "**/seeds/", "seed.*", "**/db/data/", "**/script/", "**/scripts/", "*backfill*", "*repair*"]
  - name: MEDIUM
    paths: ["**/admin/", "admin.py", "admin_*", "Admin*", "**/internal/tools/"]
  - name: HIGH
    paths: ["**/controllers/", "**/handlers/", "**/routes/", "**/mutations/", "**/api/", "views.py", "**/views/*.py", "*Controller.*", "*.controller.*", "*handler.go"]
