files: ["*.go", "go.mod"]
evident: ["*"]
bypasses:
  - '(?<=\.)(UpdateColumns?|Unscoped|CopyFrom)(?=\()'
  - '\b(db|tx|conn|pool|DB)\.(Exec|ExecContext|MustExec|NamedExec|Raw)(?=\()'
  - '\b(SkipHooks|AllowGlobalUpdate): ?true\b'
lanes:
  cruft: |
    In Go the compiler finds unused imports and variables, so look for functions, fields, parameters and options that nothing uses, an interface that nothing needs, and a replace left in go.mod.
  test-quality: |
    In Go: a test of err != nil that any error would pass; a table field that is never checked; an ignored error in setup; t.Fatal in another goroutine; time.Sleep for synchronization; shared state under t.Parallel; no t.Helper, t.Cleanup or t.TempDir; a live address for httptest.
  idioms: |
    In Go: an error dropped, wrapped without %w, or compared without errors.Is; a context that is stored or not passed on; a goroutine with no end; defer in a loop; a body or rows left open, or rows.Err unchecked; a copied mutex; panic for an ordinary error; a query in a loop; a hand-made slices, maps, errgroup or sync.Once.
  data-validation: |
    In Go nothing validates unless it is called: validate tags need their validator, and a missing JSON field is a silent zero. GORM's UpdateColumn skips hooks, and Updates with a struct skips zero values. Check that a nullable column scans into a pointer or sql.Null type; that NOT NULL and UNIQUE have a check with a message; that ON DELETE is deliberate; that money is no float; and that numbers have bounds.
  security: |
    In Go: a handler outside the auth middleware's group; a handler that goes on after http.Error; a request decoded straight into a stored struct; a lookup by id without its owner; Sprintf in SQL; text/template for HTML; filepath.Join on a name from the request; math/rand for a secret; InsecureSkipVerify; a body with no limit.
