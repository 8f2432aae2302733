#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# shellcheck disable=SC2016 # These dollars are the assembler's.
# What lies at the reset address when a whole script is given and assembly is linked first.
# test: host sets=lib16c_O
. "$ROOT/tests/link/helpers.sh"

# first_is SYMBOL ASSEMBLY C [OPTION...]
first_is() {
    expected=$1
    echo "$2" >first.s
    echo "$3" >main.c
    shift 3
    quietly crcc first.s main.c -T "$ROOT/linker-scripts/example.def" "$@" -o a.x
    equal "$(address a.x "$expected")" 0
}

helper='.globl _helper; _helper: movw $5, r0; jump (ra)'
for program in 'int helper(void); int main(void) { return helper() + 1; }' \
    'int helper(void); int (*volatile hook)(void) = helper; int main(void) { return hook() + 1; }'; do
    for option in -O0 -flto; do
        first_is start "$helper" "$program" $option
        exits 6 boot a.x
    done
done

first_is _reset '.globl _reset; _reset: br start' 'void reset(void); int main(void) { reset(); }'
first_is _version '.globl _version; _version: .word 7' \
    'extern const int version; int main(void) { return version; }'
