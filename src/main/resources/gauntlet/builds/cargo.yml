markers: [Cargo.toml]
manifests: [Cargo.toml, Cargo.lock]
unresolved: 'no matching package named|failed to (download|select a version)|--offline was specified|offline mode'
workspace: {file: Cargo.toml, has: '(?m)^\[workspace'}
install:
  - {run: cargo fetch --locked, file: Cargo.lock}
  - {run: cargo fetch}
build:
  - {run: cargo build --offline --workspace, narrowed: 'cd {member} && cargo build --offline'}
lint:
  - {run: cargo clippy --offline --workspace, narrowed: 'cd {member} && cargo clippy --offline'}
test:
  - {run: cargo test --offline --workspace, narrowed: 'cd {member} && cargo test --offline'}
