# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# A program pays only for the parts of C++ that it uses.  Prints ROM bytes over the empty program.
# test: host sets=lib16c_Os
# test-long: host sets=Os
. "$ROOT/tests/support/check.sh"

# rom_bytes DRIVER SOURCE: builds the program silently, and runs it.
rom_bytes() {
    # shellcheck disable=SC2086
    "$1" $SET_FLAGS "$HERE/sizes/$2" -o program.x 2>messages
    lacks . messages
    crsim program.x >output
    crsize program.x | awk 'NR == 2 { print $1 + $2 }'
}

empty=$(rom_bytes crcc empty.c)
crnm program.x >symbols
lacks ' __Z|cxa|dso_handle' symbols
equal "$(rom_bytes cr++ empty.c)" "$empty"

for limit in virtual.cc:300 vector.cc:4096 cout.cc:40960; do
    bytes=$(rom_bytes cr++ "${limit%:*}")
    echo "$SET ${limit%:*} $((bytes - empty))"
    [ $((bytes - empty)) -le "${limit#*:}" ] || fail "that is over ${limit#*:} bytes"
done
equal "$(cat output)" hello42
