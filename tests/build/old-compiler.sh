# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# A host compiler that is too old is refused by name.
# test: host
. "$ROOT/tests/support/check.sh"

require=$ROOT/make/require-compiler
for version in 9.5.0 15 16 16.2.0 17; do echo "echo $version" >"gcc-$version"; done

refuses "GCC 16 or later, but 'sh gcc-9.5.0' is version 9.5.0" "$require" 16 sh gcc-9.5.0
refuses 'is version 15' "$require" 16 sh gcc-15
for version in 16 16.2.0 17; do "$require" 16 sh "gcc-$version"; done
