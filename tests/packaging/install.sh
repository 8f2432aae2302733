#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# make install's tree works after a move, without the checkout or the cache.
# test: host sets=lib16c_O
. "$ROOT/tests/packaging/as-user.sh"
cd "$ROOT"

mkdir -p "$place/staging/usr/bin"
echo foreign >"$place/staging/usr/bin/crld"
packaging/install "$place/staging/usr" 2>"$place/message" && fail "another's crld was replaced"
matches "crld exists and is not crkit's" "$place/message"
equal "$(cd "$place/staging" && find . ! -type d)" ./usr/bin/crld
mv "$place/staging/usr/bin/crld" "$place/staging/usr/bin/unrelated"

packaging/install "$place/staging/usr" >/dev/null
prefix="$place/moved here"
mv "$place/staging/usr" "$prefix"
runs_examples "$prefix/bin" "$prefix/share/doc/crkit/examples"
matches 'moved here/lib/crkit/lib16c_O/libc\.a' "$place/work/trace"
! grep -F -e "$ROOT" -e /crkit/sources -e /crkit/results -e /crkit/work "$place/work/trace" ||
    fail "the installed toolset looks into the checkout or the cache"

for command in crcc cr++ crasm crld crnew crsim crimage crstack; do
    matches '\\-\\-(help|version)' "$prefix/share/man/man1/$command.1"
done
for command in crasm crld; do
    "$command" --help | sed -En '/^(CR16 options|elf32cr16):/,$s/^  (-[a-z-]+).*/\1/p' >"$place/options"
    matches . "$place/options"
    tr -d '\134' <"$prefix/share/man/man1/$command.1" >"$place/page"
    while read -r option; do
        grep -qe "$option" "$place/page" || fail "the page of $command lacks $option"
    done <"$place/options"
done
matches 'gcc-14_14\.2\.0' "$prefix/share/doc/crkit/licences/UPSTREAM"
matches 'RUNTIME LIBRARY EXCEPTION' "$prefix/share/doc/crkit/licences/gcc/COPYING.RUNTIME"

mkdir "$prefix/lib/crkit/boards/mine"
echo mine >"$prefix/lib/crkit/boards/mine/memory.ld"
packaging/uninstall "$prefix"
equal "$(cd "$prefix" && find . ! -type d | sort | xargs)" \
    './bin/unrelated ./lib/crkit/boards/mine/memory.ld'
