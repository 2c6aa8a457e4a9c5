FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /build
COPY pom.xml .
COPY app-manifest.yml .
COPY src/main src/main
RUN mvn -B -Dquick -DskipTests package

# Ubuntu, not Alpine: the native libraries need glibc.
FROM eclipse-temurin:25-jre-noble
RUN apt-get update \
 && apt-get install -y --no-install-recommends git tini bubblewrap curl socat \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --user-group --create-home gauntlet \
 && install -d -o gauntlet -g gauntlet /data
COPY --from=build /build/target/lib /app/lib
COPY --from=build /build/target/gauntlet.jar /app/gauntlet.jar
# The JDK's start-up cache, for the command line's verbs above all.
RUN java --enable-native-access=ALL-UNNAMED -XX:-AOTClassLinking -XX:AOTCacheOutput=/app/start.aot -cp /app/gauntlet.jar dev.gauntlet.cli.Rehearsal

# Fly.io hands a mounted volume to this user, and a new Docker volume inherits the folder's owner.
USER 10001
ENV GAUNTLET_DATA=/data
# The rest of the memory is for git.
ENV JDK_JAVA_OPTIONS="-XX:MaxRAMPercentage=60 -XX:+UseSerialGC -Xms64m -Xmn48m"
VOLUME /data
EXPOSE 8080
# tini passes signals on to the JVM, and reaps what a killed git leaves behind.
ENTRYPOINT ["tini", "-s", "--", "java", "--enable-native-access=ALL-UNNAMED", "-Xlog:disable", "-XX:AOTCache=/app/start.aot", "-jar", "/app/gauntlet.jar"]
CMD ["serve"]
