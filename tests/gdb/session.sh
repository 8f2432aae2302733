# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# For the tests that drive crgdb.
. "$ROOT/tests/support/check.sh"

# compile ARGUMENT...: make program.x for the test's set.
compile() {
    # shellcheck disable=SC2086 # A list of options.
    crcc $SET_FLAGS -g "$@" -o program.x
}

# debug: run the commands on standard input.  Among them, a line "#> PATTERN" must match a line of
# output that comes after the previous match.
debug() {
    cat >commands
    crgdb -nx -batch -x commands program.x >log 2>&1 </dev/null || { cat log; fail "crgdb failed"; }
    check_log
}

check_log() {
    sed -n 's/^#> //p' commands | {
        line=0
        while IFS= read -r pattern; do
            step=$(tail -n +$((line + 1)) log | grep -En -m 1 -e "$pattern" | cut -d: -f1)
            [ -n "$step" ] || { cat log; fail "nothing after line $line matches /$pattern/"; }
            line=$((line + step))
        done
    }
    lacks '[Ww]arning|corrupt|Backtrace stopped|\?\?' log
}
