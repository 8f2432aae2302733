#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The predefined macros, in C, C++ and assembly.
# test: host
. "$ROOT/tests/support/check.sh"

# conditional WANTED OPTION...: of the macros that depend on options, just these are defined.
conditional() {
    wanted=$1
    shift
    crcc -E -dM "$@" "$source" >macros
    found=$(grep -Eow '__(OPTIMIZE|OPTIMIZE_SIZE|STRICT_ANSI|CR16CSTD|CR16CP|DATA_NEAR|DATA_FAR)__' \
        macros | LC_ALL=C sort | xargs)
    equal "$found" "$wanted"
    for macro in __STDC__ __NSC_CRCC__ __CR__ __CR16__ __CR16C__ _ABRCPP _NO_NS _NO_MT _NO_EX \
        __NO_LONG_LONG __embedded_cplusplus; do
        matches "^#define $macro 1\$" macros
    done
    matches '^#define __CRCC_VERSION__ 41$' macros
    matches '^#define __GNUC__ 14$' macros
    matches '^#define __GNUC_MINOR__ 2$' macros
    matches '^#define __GNUC_PATCHLEVEL__ 0$' macros
}

for source in empty.c empty.cc empty.sp; do
    : >$source
    conditional __CR16CSTD__
    conditional __CR16CSTD__ -O0 -mcr16c -mdata-model=standard
    conditional '__CR16CSTD__ __OPTIMIZE__' -O1
    conditional '__CR16CSTD__ __OPTIMIZE_SIZE__ __OPTIMIZE__' -Os
    conditional '__CR16CSTD__ __DATA_NEAR__' -mdata-model=near
    conditional '__CR16CP__ __DATA_FAR__' -mcr16cplus -mdata-model=far
    [ $source = empty.sp ] || conditional '__CR16CSTD__ __STRICT_ANSI__' -ansi
done
