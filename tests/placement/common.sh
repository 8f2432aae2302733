# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
. "$ROOT/tests/support/check.sh"

# address_of SYMBOL: in a.out, in hexadecimal without leading zeros.
address_of() {
    crnm a.out | sed -n "s/^0*\([0-9a-f]*\) . _$1\$/\1/p"
}

# bytes_of FUNCTION: in a.out.
bytes_of() {
    echo $((0x$(crnm -S a.out | awk -v name="_$1" '$4 == name { print $2 }')))
}

# script REGIONS [SECTIONS]: writes memory.ld, with these besides rom and ram.
script() {
    cat >memory.ld <<END
MEMORY {
    rom (rx) : ORIGIN = 0, LENGTH = 128K
    ram (rwx) : ORIGIN = 0x40000, LENGTH = 32K
    $1
}
${2:-}
END
}
