markers: [go.mod]
manifests: [go.mod, go.sum, go.work]
unresolved: 'module lookup disabled|dial tcp|missing go.sum entry|toolchain not available'
install: {run: go mod download}
build: {run: go build ./...}
lint: {run: go vet ./...}
test: {run: go test ./...}
