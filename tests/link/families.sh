#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Scripts that name only the manual's sections, or only GNU's, place all of ours.
# test: host sets=lib16c_O,lib16c_near_Os,lib16cp_far_O
. "$HERE/helpers.sh"

for options in -fcommon '-ffunction-sections -fdata-sections'; do
    # shellcheck disable=SC2086 # Several options.
    crcc $SET_FLAGS $options -I"$ROOT/tests/support" -c "$HERE/everything.c"

    for script in manual.def gnu.ld; do
        quietly crcc everything.o -Wl,-T,"$HERE/$script" -o a.x
        boot a.x
        equal "$(address a.x start)" 0
        for name in _data_byte _data_long _own_section; do
            between a.x $name __DATA_START __DATA_END
        done
        between a.x _zero_long __BSS_START __BSS_END
        between a.x _zero_byte __BSS_START __BSS_END
    done
    between a.x _main _stext _etext
    between a.x _constants _srodata _erodata
done

# An empty list of which the script defines one end stays empty; a script may name a handler.
cat >plain.c <<'END'
#include <stdlib.h>
void leave(void) { exit(42); }
int main(void) { __asm__("movw $0, r0; excp bpt"); return 1; }
END
sed 's/__CTOR_END = .;/& __DTOR_END = .;/' "$HERE/gnu.ld" >ends.ld
echo '___vector_default = _leave;' >>ends.ld
# shellcheck disable=SC2086
quietly crcc $SET_FLAGS plain.c -T ends.ld -o a.x
exits 42 run --traps a.x

# A program's own loops know only .data and .bss, also in the default layout.
crcc -c "$HERE/gnu-start.sp"
for script in "-T$HERE/gnu.ld" -s; do
    quietly crcc -nostartfiles gnu-start.o everything.o "$script" -Wl,--gc-sections -lgcc -o a.x
    boot a.x
done
# shellcheck disable=SC2086
quietly crcc $SET_FLAGS -nostartfiles -flto -Wl,--gc-sections -I"$ROOT/tests/support" \
    "$HERE/everything.c" gnu-start.o -lgcc -o a.x
boot a.x
