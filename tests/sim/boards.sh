#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Each chip's board talks through its UART, with no virtual I/O in the firmware.
# test: host sets=lib16c_O,lib16cp_O
. "$ROOT/tests/support/check.sh"

case $SET in
lib16cp_*) boards='sc14441 sc14480' start=00010080 ;;
*)
    boards=lmx5100 start=00000000
    refuses lmx5100_uart_settings crcc -O2 -mboard=lmx5100 -DNO_SETTINGS "$HERE/programs/console.c"
    ;;
esac
for board in $boards; do
    crcc -O2 -Wall -Wextra -Werror -mboard="$board" "$HERE/programs/console.c" -o "$board.x"
    crnm "$board.x" >symbols
    matches "^$start T _?start\$" symbols
    crobjdump -d "$board.x" >listing
    lacks 'excp[[:space:]]+bpt' listing

    echo ping | exits 3 crsim --max-cycles=10000000 "$board.x" >output
    equal "$(tr -d '\r' <output)" "got ping
no files"
done
