#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Follows docs/porting.md: runs its sh blocks in order, and expects the lines of its text blocks.
# test: host sets=lib16cp_Os
. "$ROOT/tests/link/helpers.sh"

blocks() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$ROOT/docs/porting.md"
}

blocks sh >steps.sh
blocks text >expected.txt
[ -s steps.sh ] || fail 'the page has no steps'
[ -s expected.txt ] || fail 'the page shows no output'
sh -e steps.sh </dev/null >output.txt 2>&1 || fail "$(cat output.txt)"
while read -r line; do
    grep -qF -- "$line" output.txt || fail "$(cat output.txt)
the output lacks: $line"
done <expected.txt
