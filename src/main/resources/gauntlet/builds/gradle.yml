markers: [settings.gradle, settings.gradle.kts, build.gradle, build.gradle.kts]
manifests: ["*.gradle", "*.gradle.kts", "*.versions.toml", gradle.lockfile, gradle.properties, gradle-wrapper.properties]
unresolved: 'No cached version|Could not resolve|was not found in any of the following sources|UnknownHostException'
workspace: {file: [settings.gradle, settings.gradle.kts]}
tool:
  - {run: sh gradlew --no-daemon, file: gradlew}
  - {run: gradle --no-daemon}
# Gradle fetches what a task needs only when the task runs.
install:
  - run: '{tool} assemble && { {tool} --continue check; {tool} clean; }'
build:
  - {run: '{tool} --offline assemble', narrowed: '{tool} --offline -p {member} assemble'}
test:
  - {run: '{tool} --offline check', narrowed: '{tool} --offline -p {member} check'}
