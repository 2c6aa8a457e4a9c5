files: ["*.py", "*.html"]
manifests:
  manage.py: '(?i)django'
  pyproject.toml: '(?i)\bdjango\b'
  requirements.txt: '(?i)^django\b'
  Pipfile: '(?i)^django\b'
  setup.py: '(?i)\bdjango\b'
bypasses:
  - '\ba?(bulk_create|bulk_update)\b'
  - '\b(_raw_delete|save_base|RunSQL|RawSQL)\b'
  - '(?<=\)\.|objects\.|queryset\.|qs\.|^\s{0,40}\.)a?update(?=\()'
  - '(?<=objects\.)raw(?=\()'
  - '\bcursor(\(\))?\.execute(many)?\b'
lanes:
  cruft: |
    In Django: URL patterns, templates, template tags, settings, signal receivers that are never connected, and requirements that nothing imports.
  test-quality: |
    In Django and pytest: a patch on the place where a name is defined rather than used; a Mock without spec; assertTrue where a specific assertion exists; repeated setup that setUpTestData, a fixture or a factory would hold; on_commit work that TestCase never runs; a test of the status code alone.
  idioms: |
    In Django: N+1 for want of select_related or prefetch_related; a filter that belongs on a QuerySet or manager; len or truthiness where count or exists is meant; read, change and save where F() is meant; a new signal where an explicit call is clearer; literals for TextChoices; fixed URLs for reverse; datetime.now for timezone.now; a hand-made get_object_or_404, get_or_create, form or paginator.
  data-validation: |
    In Django, save and create do not call full_clean, so field validators and choices hold only behind a form or serializer; update and the bulk calls also skip save, its signals and auto_now. Check that null agrees with blank; that each unique or check constraint has a validation with a message; that on_delete is deliberate; that money is a DecimalField; that numbers have bounds; and that a new required column has a value for existing rows.
  security: |
    In Django: a view without login_required, a permission mixin or permission_classes; get_queryset or get_object_or_404 not limited to the user; fields = "__all__" or exclude on a form or serializer; csrf_exempt; mark_safe and the safe filter; raw, extra or a cursor with formatted SQL; request data spread into filter or order_by.
