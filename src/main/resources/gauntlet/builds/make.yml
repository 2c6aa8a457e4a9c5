markers: [Makefile]
source: makefile
build: {run: make build, file: Makefile, has: '(?m)^build *:([^=]|$)'}
typecheck: {run: make typecheck, file: Makefile, has: '(?m)^typecheck *:([^=]|$)'}
lint: {run: make lint, file: Makefile, has: '(?m)^lint *:([^=]|$)'}
test:
  - {run: make test, file: Makefile, has: '(?m)^test *:([^=]|$)'}
  - {run: make check, file: Makefile, has: '(?m)^check *:([^=]|$)'}
