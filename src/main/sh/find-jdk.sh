# shellcheck shell=sh
# Sourced by the launchers and by .ci/run.

# Succeeds when the folder holds Java 25 or newer with the program $2. Its release file says so without a JVM.
is_jdk_25() {
  [ -x "$1/bin/$2" ] && [ -r "$1/release" ] || return 1
  while IFS='=' read -r field value || [ -n "$field" ]; do
    case $field=$value in
      JAVA_VERSION=\"2[5-9]* | JAVA_VERSION=\"[3-9][0-9]*) return 0 ;;
    esac
  done <"$1/release"
  return 1
}

# Prints the home of the first Java 25 or newer that has the program $1, or fails.
find_jdk() {
  on_path=$(command -v "$1") && on_path=$(readlink -f "$on_path") || on_path=
  for candidate in \
    "${JAVA_HOME-}" \
    "${on_path%/bin/*}" \
    /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    "${SDKMAN_DIR:-${HOME-}/.sdkman}"/candidates/java/* \
    "${HOME-}"/.jdks/* \
    "${HOME-}"/.asdf/installs/java/* \
    "${HOME-}"/.local/share/mise/installs/java/* \
    "${HOME-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
    if is_jdk_25 "$candidate" "$1"; then
      printf '%s\n' "$candidate"
      return 0
    fi
  done
  return 1
}
