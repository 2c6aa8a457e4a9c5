markers: [pom.xml]
manifests: [pom.xml, .mvn/]
unresolved: 'in offline mode|Could not resolve (dependencies|plugin)|Non-resolvable (parent|import) POM'
workspace: {file: pom.xml, has: <modules>}
tool:
  - {run: sh mvnw, file: .mvn/wrapper/maven-wrapper.properties}
  - {run: mvn}
# Surefire fetches its provider only once it has tests to run. With -version, their JVM ends at once.
install:
  - run: '{tool} -B -q -DskipTests verify && { {tool} -B -q -fn -Dmaven.surefire.debug=-version test >/dev/null 2>&1; {tool} -B -q clean; }'
test:
  - {run: '{tool} -B -o verify', narrowed: '{tool} -B -o -pl {member} -am verify'}
