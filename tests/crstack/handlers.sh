#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Traps and interrupts, and the verdict on what the script reserves.
# test: host sets=lib16c_O
. "$ROOT/tests/crstack/compare.sh"

build() {
    crcc -O2 "$@" "$HERE/handlers.c" -o handlers.x
}

# part TITLE: the bytes of one part of the worst case.
part() {
    sed -n "s/^$1: \([0-9]*\) bytes.*/\1/p" report
}

build
is_exact handlers.x
trap_only=$(bound Program)
matches '^ +[0-9]+  __vector_svc$' report
# The trap's frame, and one each for an interrupt, the NMI and a fatal trap.
equal "$(bound Interrupt)" 24

build -DINTERRUPTS
covers handlers.x
interrupt=$(part 'An interrupt') nmi=$(part 'The NMI')
[ $((interrupt >= 200 && interrupt < 300 && nmi >= 400)) = 1 ] || fail "$(cat report)"
needed=$((trap_only + interrupt + nmi))
equal "$(bound Program)" $needed

crstack --task main handlers.x >report
equal "$(head -n 1 report)" "Program stack:   at most $needed bytes"

build -DINTERRUPTS -Wl,--stack-size=$(((needed + 3) / 4 * 4)),--istack-size=24
covers handlers.x
build -DINTERRUPTS -Wl,--stack-size=$(((needed - 1) / 4 * 4))
exits 1 crstack handlers.x >report
matches '^Program stack: .* too small by [1-4]$' report
build -DINTERRUPTS -Wl,--istack-size=20
exits 1 crstack handlers.x >report
matches '^Interrupt stack: at most 24 bytes of 20 reserved: too small by 4$' report

build -DINTERRUPTS -DNESTING
exits 3 crstack handlers.x >report
matches '__vector_17 lets interrupts nest' report
echo 'nesting __vector_17 2' >hints
covers handlers.x --hints hints
equal "$(bound Interrupt)" 36
equal "$(bound Program)" \
    $((trap_only + 2 * $(part 'An interrupt that lets others nest') + $(part 'An interrupt') + nmi))

build -DINSTALLED
covers handlers.x
[ "$(part 'An interrupt')" -ge 1000 ] || fail "$(cat report)"
