#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

cp -R "$HERE/sample" "my sample"
meson setup "my build" "my sample" --cross-file "$TOOLSET/share/crkit-meson.ini" \
    --buildtype=release >log || fail "$(cat log)"
meson test -C "my build" >>log || fail "$(cat log)"
matches '^Ok: +2' log
matches '^Expected Fail: +1' log
