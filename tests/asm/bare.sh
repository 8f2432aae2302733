# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# For the tests here, which link objects with no start-up code and no libraries.
. "$ROOT/tests/support/check.sh"

# bare_link ARGUMENT...
bare_link() {
    crld -nostdlib --no-gc-sections --no-warn-rwx-segments -e 0x1000 -T "$HERE/bare.ld" "$@"
}

# words FILE: the 16-bit words of a raw image, on one line.
words() {
    od -An -v -tx2 "$1" | xargs
}

# build NAME [LINK ARGUMENT]...: from standard input, make NAME.o, NAME.x and the image NAME.bin.
build() {
    name=$1
    shift
    cat >"$name.s"
    crasm "$name.s" -o "$name.o"
    bare_link "$name.o" "$@" -o "$name.x"
    crobjcopy -O binary "$name.x" "$name.bin"
}

# gives WORDS SOURCE [LINK ARGUMENT]...: the source assembles and links to these words.
gives() {
    wanted_words=$1 text=$2
    shift 2
    printf '%s\n' "$text" | build gives "$@"
    [ "$(words gives.bin)" = "$wanted_words" ] ||
        fail "'$text' $*: found '$(words gives.bin)', wanted '$wanted_words'"
}

# address SYMBOL FILE: in hexadecimal, without leading zeros.
address() {
    crnm "$2" | sed -n "s/^0*\([0-9a-f][0-9a-f]*\) . $1\$/\1/p"
}
