markers: [package.json]
source: scripts
manifests: [package.json, package-lock.json, npm-shrinkwrap.json, pnpm-lock.yaml, pnpm-workspace.yaml, yarn.lock]
unresolved: >-
  (Cannot find (module|package|dependency)|(Can't|Could not|Failed to) resolve( import)?) ['"][^./]|: (command )?not found|ENOTCACHED|EAI_AGAIN|ERR_PNPM_OUTDATED_LOCKFILE|present in your lockfile
workspace:
  - {file: package.json, has: '"workspaces"\s*:'}
  - {file: pnpm-workspace.yaml}
tool:
  - {run: corepack pnpm, file: package.json, has: '"packageManager"\s*:\s*"pnpm@'}
  - {run: corepack yarn, file: package.json, has: '"packageManager"\s*:\s*"yarn@'}
  - {run: pnpm, file: pnpm-lock.yaml}
  - {run: yarn, file: yarn.lock}
  - {run: npm}
install:
  - {run: '{tool} install --frozen-lockfile', file: [pnpm-lock.yaml, yarn.lock]}
  - {run: npm ci --no-audit --no-fund, file: [package-lock.json, npm-shrinkwrap.json]}
  - {run: '{tool} install'}
# A member's build needs those of the members that it uses, so it is not narrowed.
build:
  - {run: '{tool} run build', script: build}
typecheck:
  - {run: '{tool} run typecheck', narrowed: 'cd {member} && {tool} run typecheck', script: typecheck}
  - {run: '{tool} run type-check', narrowed: 'cd {member} && {tool} run type-check', script: type-check}
lint:
  - {run: '{tool} run lint', narrowed: 'cd {member} && {tool} run lint', script: lint}
test:
  - {run: '{tool} run test', narrowed: 'cd {member} && {tool} run test', script: test}
