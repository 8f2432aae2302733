# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# What the tests of shipped toolsets share.  $place is a folder that any user can reach.
. "$ROOT/tests/support/check.sh"

place=$(mktemp -d "${TMPDIR:-/tmp}/crkit test.XXXXXX")
trap 'rm -rf "$place"' EXIT
chmod 755 "$place"

# runs_examples BIN EXAMPLES: with nothing but BIN and the system's commands, not as root.
# Leaves the names of the files that were touched in $place/work/trace.
runs_examples() {
    rm -rf "$place/work"
    mkdir -m 777 "$place/work"
    cp "$HERE/run-examples" "$place/work"
    user=
    [ "$(id -u)" != 0 ] || user='setpriv --reuid=65534 --regid=65534 --clear-groups'
    # shellcheck disable=SC2086 # Several words.
    (cd "$place/work" && env -i PATH="$1:/usr/bin:/bin" TMPDIR="$place/work" $user \
        strace -f -qq -s 4096 -e trace=%file -o trace sh run-examples "$2")
}
