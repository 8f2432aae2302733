#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The UART echo example from its ROM images, through a pipe and through a pseudo-terminal.
# test: host sets=lib16c_O,lib16cp_O
. "$ROOT/tests/support/check.sh"

example=$ROOT/examples/uart-echo
case $SET in
lib16cp_*) board=sc14441 address=0x10080 ;;
*) board=sim address=0 ;;
esac
# shellcheck disable=SC2086
crcc $SET_FLAGS -Wall -Wextra -Werror -mboard=$board "$example/echo.c" "$example/uart_$board.c" -o echo.x
crobjcopy -O binary echo.x echo.bin
crobjcopy -O ihex echo.x echo.hex
crobjcopy -O srec echo.x echo.srec

seq 1 300 | sed 's/$/ bottles/' >input
tr '[:lower:]' '[:upper:]' <input >wanted
for image in echo.x "--binary=$address echo.bin" echo.hex echo.srec; do
    # shellcheck disable=SC2086
    crsim --max-cycles=10000000 --board=echo.x $image <input >output
    cmp output wanted
done

crsim --latency echo.x <input >output 2>latency
matches "^ +(18|20) +$(wc -c <input) " latency

mkfifo messages
env --default-signal=INT crsim --pty --figures=figures echo.x 2>messages &
simulator=$!
trap 'kill $simulator' EXIT
exec 3<messages
read -r message <&3
terminal=${message##* }
printf 'by pty\r' >"$terminal"
equal "$(timeout 60 head -c 7 "$terminal")" "$(printf 'BY PTY\r')"

# Ctrl-C ends a run that sleeps for input, and its report is still written.
trap - EXIT
kill -INT $simulator
exits 130 wait $simulator
matches '^instructions' figures
