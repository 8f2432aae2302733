#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Cores and data models, and the library set that they select.
# test: host
. "$ROOT/tests/support/check.sh"

cat >data.c <<'END'
int set = 1;
const char *text(void) { return "text"; }
END
refuses '-mcr16c and -mcr16cplus' crcc -c -mcr16c -mcr16cplus data.c
refuses '-mcr16cplus and -mcr16c ' cr++ -c -mcr16cplus -mcr16c data.c
refuses 'far needs -mcr16cplus' crcc -c -mdata-model=far data.c
refuses 'far needs -mcr16cplus' crcc -c -mcr16c -mdata-model=far data.c
refuses 'standard, near and far' crcc -c -mdata-model=huge data.c
[ ! -e data.o ] || fail 'a refused compilation left an object'

crcc -S data.c -o default.s
crcc -S -mcr16c -mcr16c -mdata-model=standard data.c
cmp default.s data.s
crcc -S -mdata-model=near data.c
matches '\.ndata_2' data.s
matches '\.nrdat_' data.s
crcc -S -mcr16cplus -mdata-model=far data.c
matches '\.fdata_2' data.s
matches '\.frdat_' data.s

# selects SET OPTION...
selects() {
    set_name=$1
    shift
    crcc -### "$@" data.c 2>commands
    equal "$(grep -o 'lib16c[a-zA-Z_]*' commands | sort -u)" "$set_name"
}
grep '^lib' "$ROOT/sets.txt" | while read -r name core model level; do
    selects "$name" "-m$core" "-mdata-model=$model" "-$level"
done
selects lib16c_O
selects lib16c_O -Os -O1
selects lib16c_Os -O3 -Os
