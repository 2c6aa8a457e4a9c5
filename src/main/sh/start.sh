# shellcheck shell=sh
# Sourced by the checkout's launcher and by the archive's. Both set $java, $jar and $caches.
# shellcheck disable=SC2154

fail() {
  printf 'gauntlet: %s\n' "$1" >&2
  exit 2
}

has() {
  command -v "$1" >/dev/null
}

need() {
  missing="$missing
  $1: $2"
}

package_command() {
  if has apt-get; then echo "sudo apt-get install $1"
  elif has dnf; then echo "sudo dnf install $1"
  elif has pacman; then echo "sudo pacman -S $1"
  elif has zypper; then echo "sudo zypper install $1"
  else echo "brew install $1"
  fi
}

# Not every Linux packages JDK 25 (Debian 12 does not), and Temurin's archive suits them all.
jdk_command() {
  case $(uname -sm) in
    Darwin*) echo 'brew install --cask temurin@25'; return ;;
    *x86_64) arch=x64 ;;
    *) arch=$(uname -m) ;;
  esac
  archive=https://api.adoptium.net/v3/binary/latest/25/ga/linux/$arch/jdk/hotspot/normal/eclipse
  echo "mkdir -p ~/.jdks && curl -fsSL $archive | tar -xz -C ~/.jdks"
}

# A short run gains more from a quick start than from peak speed. A cache is used only with the options
# that it was made with. By default the JVM waits 0.3 s at each exit for the thread that polls sockets.
# The JVM's warnings would go to standard output, where the result goes.
QUICKLY='-Xlog:disable -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmn64m -XX:-UsePerfData -XX:UserThreadWaitAttemptsAtExit=0 --enable-native-access=ALL-UNNAMED'

# The JDK's ahead-of-time caches hold classes, so their folder is named for the jar's content and the JVM.
name_cache() {
  key=$({ echo "$jar"; cat "$jar" "${java%/bin/java}/release"; } | cksum)
  cache=$caches/start-${key%% *}
}

# One try for each name and draft ($1): the folder that marks it stays after a failure.
# All of a cache is loaded at the start, so the help has a small one of its own.
# shellcheck disable=SC2086
make_cache() {
  name_cache
  draft=$cache.$1
  [ ! -d "$cache" ] || return 0
  mkdir -p "$caches" && mkdir "$draft" || return
  find "$caches" -name 'start-*' -mtime +30 -prune -exec rm -rf {} +
  (cd "$draft" &&
    "$java" $QUICKLY -XX:AOTCacheOutput=help.aot -jar "$jar" --help &&
    "$java" $QUICKLY -XX:AOTCacheOutput=work.aot -cp "$jar" dev.gauntlet.cli.Rehearsal) &&
    if [ -d "$cache" ]; then rm -rf "$draft"; else mv "$draft" "$cache"; fi
} </dev/null >/dev/null 2>&1

# Becomes the JVM, so that signals arrive. The arguments are the JVM's, after the verb.
start() {
  # The JVM decodes arguments and file names by the locale, and ASCII would mangle them.
  case $(locale charmap 2>/dev/null) in
    ANSI_X3.4-1968 | '') export LC_ALL=C.UTF-8 ;;
    US-ASCII) export LC_ALL=en_US.UTF-8 ;; # macOS
  esac
  if [ -t 1 ] && [ -z "${COLUMNS-}" ] && size=$(stty size 2>/dev/null); then export COLUMNS="${size#* }"; fi
  verb=$1
  shift
  # shellcheck disable=SC2086
  case $verb in
    # This collector grows the heap only for what is live; the default one grows it to save time.
    serve) set -- -XX:+UseSerialGC -Xms64m -Xmn48m "$@" ;;
    bench) ;;
    demo) set -- $QUICKLY "$@" ;;
    *)
      name_cache
      case "$*" in
        *' --help' | *' -h' | *' --version' | *' -V') kind=help ;;
        *) kind=work ;;
      esac
      if [ -d "$cache" ]; then
        set -- "-XX:AOTCache=$cache/$kind.aot" "$@"
      elif [ -z "${CI-}" ] && [ ! -d "$cache.draft" ]; then
        (trap '' HUP INT; make_cache draft &) >/dev/null 2>&1
      fi
      set -- $QUICKLY "$@"
      ;;
  esac
  exec "$java" "$@"
}
