# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# For the tests of linking and start-up.
. "$ROOT/tests/support/check.sh"

# address PROGRAM SYMBOL: prints the symbol's value in decimal.
address() {
    hex=$(crnm "$1" | awk -v name="$2" '$3 == name { print $1 }')
    [ -n "$hex" ] || fail "$1 has no symbol $2"
    echo $((0x$hex))
}

# lies PROGRAM SYMBOL LOW HIGH: LOW <= symbol < HIGH.
lies() {
    value=$(address "$1" "$2")
    if [ "$value" -lt $(($3)) ] || [ "$value" -ge $(($4)) ]; then
        fail "$2 is at $value, not in [$3, $4)"
    fi
}

# between PROGRAM SYMBOL START-SYMBOL END-SYMBOL
between() {
    lies "$1" "$2" "$(address "$1" "$3")" "$(address "$1" "$4")"
}

# has PROGRAM SYMBOL...
has() {
    crnm "$1" >symbols.txt
    shift
    for symbol; do matches " [A-Za-z] $symbol\$" symbols.txt; done
}

# drops PROGRAM SYMBOL...
drops() {
    crnm "$1" >symbols.txt
    shift
    for symbol; do lacks " [A-Za-z] $symbol\$" symbols.txt; done
}

# rom_bytes PROGRAM: prints the length of its raw image.
rom_bytes() {
    crobjcopy -O binary "$1" image.bin
    wc -c <image.bin
}

# quietly COMMAND...: the command succeeds without a message.
quietly() {
    "$@" 2>messages.txt || fail "$(cat messages.txt)"
    [ ! -s messages.txt ] || fail "$(cat messages.txt)"
}

# run PROGRAM [ARGUMENT...]
run() {
    crsim --no-exit-file --max-cycles=50000000 "$@"
}

# boot PROGRAM: runs its raw image, which starts at address 0.
boot() {
    crobjcopy -O binary "$1" image.bin
    run --board="$1" --binary=0 image.bin
}
