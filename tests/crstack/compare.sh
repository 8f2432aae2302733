# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# What the tests share: crstack's bounds beside crsim's high-water marks.
. "$ROOT/tests/support/check.sh"

# bound Program|Interrupt: from the file `report`.
bound() {
    sed -n "s/^$1 stack: *at most \([0-9]*\) bytes.*/\1/p" report
}

# measured stack|interrupt-stack: from the file `figures`.
measured() {
    awk -v name="$1" '$1 == name { print $2 }' figures
}

# covers PROGRAM [OPTION...]: crstack finds bounds, and the run stays within them.
covers() {
    crstack "$@" >report || fail "$(cat report)"
    crsim --no-exit-file --max-cycles 100000000 --figures figures "$1" >output </dev/null ||
        fail "$1 fails"
    if [ "$(bound Program)" -lt "$(measured stack)" ] ||
        [ "$(bound Interrupt)" -lt "$(measured interrupt-stack)" ]; then
        fail "$(cat report figures)
crstack understates $1"
    fi
}

# is_exact PROGRAM [OPTION...]: the run reaches the bound, too.
is_exact() {
    covers "$@"
    equal "$(bound Program)" "$(measured stack)"
}
