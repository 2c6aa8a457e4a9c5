#!/bin/sh
# The archive's bin/gauntlet. It needs Java 25 and git, and writes nothing beside itself.
set -eu

home=$(readlink -f -- "$0")
home=${home%/bin/*}
jar=$home/gauntlet.jar
caches=${XDG_CACHE_HOME:-${HOME:-$home}/.cache}/gauntlet

# shellcheck source=src/main/sh/find-jdk.sh
. "$home/libexec/find-jdk.sh"
# shellcheck source=src/main/sh/start.sh
. "$home/libexec/start.sh"

missing=
java=$(find_jdk java)/bin/java || need 'Java 25 or newer (or set JAVA_HOME to one)' "$(jdk_command)"
has git || need git "$(package_command git)"
[ -z "$missing" ] || fail "install what is missing, then run this again.$missing"

case ${1-} in
  demo | bench) fail "$1 needs a checkout of Gauntlet's source. Run ./gauntlet $1 there." ;;
  prepare)
    [ $# = 1 ] || fail "prepare takes no arguments. It makes the start-up cache, in $caches."
    # A draft of its own, since the background's may be unfinished or abandoned.
    make_cache "draft-$$" || fail "no start-up cache could be made in $caches. Set XDG_CACHE_HOME to a folder that you may write."
    ;;
  *) start "${1-}" -jar "$jar" "$@" ;;
esac
