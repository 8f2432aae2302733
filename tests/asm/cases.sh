# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host
# Each file in cases/ is something that binutils 2.44's own CR16 target gets wrong.  Its comments
# give options for the link, and the right result: the image's words, patterns in objdump's listing,
# or patterns in the error messages.
. "$ROOT/tests/asm/bare.sh"

lines() {
    sed -n "s/^# $1: //p" "$source"
}

assemble_and_link() {
    # shellcheck disable=SC2046 # The options are words.
    crasm -g "$source" -o case.o && bare_link $(lines link) case.o -o case.x
}

for source in "$HERE"/cases/*.s; do
    echo "$source"
    rm -f case.*
    [ -n "$(lines error)$(lines words)$(lines shows)" ] || fail "nothing is expected"
    if [ -n "$(lines error)" ]; then
        lines error | while read -r pattern; do refuses "$pattern" assemble_and_link; done
        [ ! -e case.x ] || fail "a failed link left its output"
        continue
    fi

    assemble_and_link
    if [ -n "$(lines shows)" ]; then
        crobjdump -dt --dwarf=decodedline case.x >listing
        lines shows | while read -r pattern; do matches "$pattern" listing; done
    else
        lines link | grep -q oformat || crobjcopy -O binary case.x
        equal "$(words case.x)" "$(lines words)"
    fi
done
