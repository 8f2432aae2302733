#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Programs pay only for the start-up that they use.
# test: host sets=all
. "$ROOT/tests/link/helpers.sh"

# build SOURCE-TEXT
build() {
    echo "$1" >main.c
    # shellcheck disable=SC2086 # Several options.
    quietly crcc $SET_FLAGS main.c -o a.x
    boot a.x
}

# idle STEP...: these have become the empty step.
idle() {
    for step; do equal "$(address a.x "$step")" "$(address a.x ___no_step)"; done
}

build 'int main(void) { return 0; }'
[ "$(rom_bytes a.x)" -le 256 ] || fail "the empty program takes $(rom_bytes a.x) bytes"
idle _init_bss_data ___do_global_ctors ___main_arguments
drops a.x ___init_copy ___init_clear ___init_copy_blocks ___init_clear_blocks

build 'volatile int zero; int main(void) { return zero; }'
idle ___do_global_ctors
drops a.x ___init_copy ___init_copy_blocks ___init_clear_blocks

build 'volatile int one = 1; int main(void) { return one - 1; }'
drops a.x ___init_clear ___init_copy_blocks ___init_clear_blocks
