#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# -ansi, -pedantic and -fsyntax-only.
# test: host
. "$ROOT/tests/support/check.sh"

echo 'int x; // comment' >comment.c
echo 'static inline int f(void) { return 0; }' >inline.c
echo 'int inline, typeof, asm;' >names.c
echo 'char text[] = "??(";' >trigraph.c
crcc -c comment.c inline.c
refuses 'C\+\+ style comments' crcc -ansi -c comment.c
refuses error crcc -ansi -c inline.c
crcc -ansi -c names.c
crcc -ansi -E trigraph.c >expanded
matches '"\["' expanded
crcc -w -E trigraph.c >expanded
matches '"\?\?\("' expanded

echo 'typeof(1) x;' >extension.cc
cr++ -c extension.cc
refuses error cr++ -ansi -c extension.cc

echo 'int none[0];' >zero.c
crcc -Werror -c zero.c
crcc -pedantic -c zero.c 2>messages
matches 'warning: ISO C forbids' messages
refuses 'ISO C forbids' crcc -pedantic-errors -c zero.c

mkdir quiet
cd quiet
crcc -fsyntax-only ../comment.c
equal "$(ls)" ''
echo 'int x = ;' >bad.c
refuses 'bad.c:1: error' crcc -fsyntax-only bad.c
