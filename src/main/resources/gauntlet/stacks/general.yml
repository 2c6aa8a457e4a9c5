# For source code that no other stack claims.
files: []
bypasses:
  - '\b(INSERT INTO|DELETE FROM)\b'
  - '\bUPDATE(?= \S{1,64} SET\b)'
  - '(?i:\b(skip|no|without)_?validation\b)'
  - '(?i:\bvalidate ?[:=] ?false\b)'
lanes:
  idioms: |
    Take the idioms from the language's standard library and from the code around the change: how it handles errors, frees resources and names things. Look for a query or request in a loop.
  data-validation: |
    Raw SQL and bulk writes usually skip the checks of the ordinary path. Check that each new required or unique column has a check with a message; that deleting a parent does something deliberate to its children; that money is no float; and that numbers have bounds.
