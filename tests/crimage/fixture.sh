# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# What the tests share: regions.x, and ways to look at files.
. "$ROOT/tests/support/check.sh"

crasm "$HERE/regions.s" -o regions.o
crld -T "$HERE/regions.ld" regions.o -o regions.x

# bytes FILE [OFFSET [COUNT]]
bytes() {
    od -An -v -tx1 -j "${2:-0}" ${3:+-N "$3"} "$1" | tr -d ' \n'
}

size() {
    stat -c %s "$1"
}
