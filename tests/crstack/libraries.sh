#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The libraries need no hints from the user: a program that calls all of them has a bound.
# test: host sets=standard+cr16c
# test-long: host sets=all
. "$ROOT/tests/support/check.sh"

# Left out: what recurses as deep as its input, and what is not ISO C and takes callbacks.
unbounded='^_(reg[a-z]*|rpmatch|strptime.*|t(search|find|delete|walk|destroy)|fnmatch|.*_s|funopen)$'
crnm -g --defined-only "$TOOLSET/$SET/libc.a" "$TOOLSET/$SET/libhfp.a" |
    awk '$2 == "T" { print $3 }' | grep -E '^_([a-z]|__[a-z]+[sdh][fi][0-9]?$)' |
    grep -Ev "$unbounded" | sort -u >functions
{
    echo '.globl _main; .type _main,@function; _main: push ra'
    # Some never return, so each has a way round it.
    sed 's/.*/beq 1f; bal (ra),&; 1:/' functions
    echo 'popret ra; .size _main,.-_main'
} >main.s
# shellcheck disable=SC2086 # Several options.
crcc $SET_FLAGS -KFemulation main.s -Wl,--unresolved-symbols=ignore-all -o all.x
[ "$(wc -l <functions)" -gt 500 ] || fail "too few functions"
crstack all.x >report || fail "$(sed -n '/^What/,$p' report)"
