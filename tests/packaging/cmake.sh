#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

cp -R "$HERE/sample" "my sample"
cmake -S "my sample" -B "my build" -G Ninja --toolchain "$TOOLSET/share/crkit.cmake" \
    -DCMAKE_BUILD_TYPE=Release >log
cmake --build "my build" >>log || fail "$(cat log)"
ctest --test-dir "my build" --output-on-failure >>log || fail "$(cat log)"
matches '100% tests passed out of 3' log
