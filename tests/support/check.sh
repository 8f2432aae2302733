# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# For shell tests, which start with:  . "$ROOT/tests/support/check.sh"
set -eu

# fail MESSAGE...
fail() {
    echo "$*" >&2
    exit 1
}

# equal FOUND WANTED
equal() {
    [ "$1" = "$2" ] || fail "found '$1', wanted '$2'"
}

# matches PATTERN FILE: some line of the file matches the extended regular expression.
matches() {
    grep -Eq -e "$1" "$2" || fail "$(tail -n 15 "$2")
nothing in $2 matches /$1/"
}

# lacks PATTERN FILE: no line of the file matches.
lacks() {
    [ -f "$2" ] || fail "$2 is missing"
    ! grep -E -e "$1" "$2" >&2 || fail "$2 should not match /$1/"
}

# exits STATUS COMMAND...: the command ends with this status.
exits() {
    wanted_status=$1 found_status=0
    shift
    "$@" || found_status=$?
    [ "$found_status" = "$wanted_status" ] || fail "status $found_status, not $wanted_status: $*"
}

# refuses PATTERN COMMAND...: the command fails, but not by a signal, and its messages match.
refuses() {
    wanted_message=$1 found_status=0
    shift
    "$@" 2>refusal.txt || found_status=$?
    if [ "$found_status" = 0 ] || [ "$found_status" -gt 128 ]; then
        fail "status $found_status is no refusal: $*"
    fi
    matches "$wanted_message" refusal.txt
}
