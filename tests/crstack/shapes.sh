#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Each shape of call graph gets its exact bound, or is named with the hint that it needs.
# test: host sets=lib16c_O,lib16cp_Os
# test: host sets=lib16c_O -O0
. "$ROOT/tests/crstack/compare.sh"
level=${1-}

build() {
    # shellcheck disable=SC2086 # Several options.
    crcc $SET_FLAGS $level "-DSHAPE=$1" "$HERE/shapes.c" -o shape.x
}

# needs SHAPE COMPLAINT HINT
needs() {
    build "$1"
    exits 3 crstack shape.x >report
    matches '^Program stack: +no bound' report
    matches "^  $2" report
    printf '%s\n' "$3" >hints
}

for shape in direct table no_return jumps; do
    build "$shape()"
    is_exact shape.x
done
equal "$(sed -n '/^The deepest/,/^$/s/^ *[0-9]*  //p' report | head -n 5 | tail -n 2 | xargs)" 'leap large'

build 'labels()'
echo 'calls labels' >hints
is_exact shape.x --hints hints

for shape in pointer tail_pointer; do
    needs "$shape()" "$shape makes an indirect call" "calls $shape small large"
    matches '^  (small large|large small)' report
    is_exact shape.x --hints hints
    echo "calls $shape @others" >hints
    is_exact shape.x --hints hints
    echo "depth $shape 1000" >hints
    covers shape.x --hints hints
    [ "$(bound Program)" -ge 1000 ] || fail "the depth hint was ignored"
done

needs 'recursive(5)' 'recursive is part of a recursion' 'recursion recursive 5'
is_exact shape.x --hints hints
needs 'ping(5)' 'ping is part of a recursion, called again by pong' 'recursion ping 5'
is_exact shape.x --hints hints
printf 'recursion pong 4\n' >hints
is_exact shape.x --hints hints

for shape in dynamic array; do
    needs "$shape()" "$shape moves a stack pointer" "dynamic $shape 100"
    covers shape.x --hints hints
    [ "$(bound Program)" -le $(($(measured stack) + 4)) ] || fail "$(cat report figures)"
done
