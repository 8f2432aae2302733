#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The benchmark corpus runs correctly, and within crstack's bounds.  The quick form leaves out the
# programs that must be fetched.
# test: host sets=lib16c_O,lib16cp_Os own
# test-long: host sets=all whole
# test-long: host sets=standard+O2 whole -O0
. "$ROOT/tests/crstack/compare.sh"
corpus=$ROOT/tests/bench/corpus
ln -s "$ROOT/build/bench/sources" fetched

for source in "$corpus"/tuning/*.c "$corpus"/held-out/*.c; do
    more=$(sed -n 's/^ \* Build://p' "$source" | sed 's|@|fetched/|g')
    [ -z "$more" ] || [ "$1" = whole ] || continue
    program=$(basename "$source" .c).x
    # shellcheck disable=SC2086 # Several words each.
    crcc $SET_FLAGS ${2-} -w -KFemulation -DNDEBUG -I "$corpus/support" "$source" \
        "$corpus/support/corpus.c" $more -o "$program"

    # Give the hints that crstack asks for.  No program recurses more than 12 deep.
    : >hints
    for _ in 1 2 3 4 5 6 7 8; do
        crstack "$program" --hints hints >report && break
        sed -n 's/.*Hint: \(calls .*\) FUNCTION.../\1 @others/p
                s/.*Hint: \(recursion .*\) ACTIVATIONS/\1 12/p' report >>hints
    done
    covers "$program" --hints hints
    echo "$program: at most $(bound Program), measured $(measured stack), $(wc -l <hints) hints"
done
