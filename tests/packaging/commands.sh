#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Every command explains itself and gives its version.
# test: host
. "$ROOT/tests/support/check.sh"

for command in "$TOOLSET"/bin/*; do
    "$command" --help >help.txt </dev/null || fail "$command --help fails"
    matches '[Uu]sage|This is the GNU debugger' help.txt
    "$command" --version >version.txt </dev/null || fail "$command --version fails"
    matches '[0-9]+\.[0-9]+' version.txt
done
