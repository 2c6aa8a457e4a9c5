files: ["*.rb", "*.rake", "*.erb", "*.haml", "*.slim", "*.jbuilder", "Gemfile"]
evident: ["**/app/models/", "**/app/controllers/", "**/app/views/", "**/app/jobs/", "**/db/migrate/", "**/config/routes.rb"]
manifests:
  Gemfile: 'gem\W+(rails|railties|activerecord)\b'
  config/application.rb: 'Rails::Application'
bypasses:
  - '\b(update_columns?|update_all|update_attribute|update_counters|increment_counter|decrement_counter|touch_all|delete_all|delete_by|safety_assured)\b'
  - '\b(insert_all|upsert_all)\b!?'
  - '\b(toggle|increment|decrement)!'
  - '(?<=\.)(touch|upsert)\b'
  - '(?<=^|\s)touch(?=\(|\s+:|\s*$)'
  - '(?<=[A-Z]\w{0,40}\.)insert\b!?'
  - '\bvalidate(: | => )false\b'
  - '\bconnection\.execute\b'
  - '(?<=^\s{0,12})execute(?=[ (])'
  - '\bexec_(query|update|insert|delete)\b'
lanes:
  cruft: |
    In Rails: gems added to the Gemfile and never required or referred to; unused requires; routes, partials, helpers, JavaScript modules and assets that nothing refers to. Unpinned gems are the default, so raise each version constraint that the change adds or touches as a nit, for the author to confirm.
  test-quality: |
    In RSpec:
    - Setup that leaks into the it block, or that moved there from a before block.
    - An include paired with a not_to include, where one match_array would do.
    - should where is_expected.to belongs; an exemption from RSpec/ExampleLength in .rubocop_todo.yml where aggregate_failures belongs.
    - Five or more lines of setup that would read better as a factory trait, even if used once.
    - Doubles: prefer a real factory object, then instance_double, then double, then nil.
    - A spec of a validation or association written out by hand, if the project has shoulda-matchers and one line would do.
    - An outside service that is not behind the project's VCR cassettes or WebMock, and stubs like stub_request(:any, /./).
    - A let! that is never referred to and whose name lacks a leading underscore.
  idioms: |
    In Rails:
    - An inline query that a named scope would make much clearer or reusable.
    - Passing or querying by foo_id where the association foo is at hand.
    - Each callback that the change adds (before_save, after_create and the like): would an overridden method, a service object or an explicit call in the controller be clearer? Follow the house rules' stance, and leave existing callbacks alone.
    - N+1: a new query or loop over an association without includes, preload or eager_load.
    - A hand-made counter_cache, enum, delegate, alias_attribute, has_secure_password, dependent: or the like.
    - An enum set or queried by integer or through its hash rather than by symbol, outside raw SQL.
    - Capybara: a fixed path where pagination or parameters vary and have_current_path should take a regex; a test of UI behaviour without js: true, if the project favours integration tests.
  data-validation: |
    In Rails, validations and callbacks run only on the normal save path, and no naming rule marks the calls that leave it: update validates and update_attribute does not; the bang of update! raises on invalid data, while that of toggle! skips validation. Also check:
    - A new null: false column has a presence validation (inclusion in true and false, for a boolean), and its form input is required.
    - For a new foreign key, the parent's has_many or has_one declares dependent:.
    - A new _cents column uses monetize from money-rails rather than plain numericality.
    - A new integer, float or decimal column has bounds: numericality in the model, min and max on the input.
    - With strong_migrations, each new safety_assured block states its reason.
  security: |
    In Rails: each action needs its Pundit policy method or CanCanCan ability, or the project's equivalent, and a call of authorize or authorize!. Check the scope of each route and each skip_before_action; what permit admits; that Ransack has ransackable_attributes and ransackable_associations; and, if the project has rack-attack, whether a new public endpoint needs a throttle.
