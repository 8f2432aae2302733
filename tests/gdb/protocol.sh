# shellcheck shell=sh disable=SC2016
# SPDX-License-Identifier: BSD-2-Clause
# test: host
# The stub's answers to sound and unsound packets, without a debugger.
. "$ROOT/tests/support/check.sh"

# addw $1,r0; br .-2
printf '\020\062\357\037' >loop.bin

# answers SENT RECEIVED
answers() {
    equal "$(printf '%s' "$1" | crsim --binary=0 --max-cycles=1000 --gdb=- loop.bin)" "$2"
}

# replies PACKETS REPLIES: both as words, without framing.
replies() {
    # shellcheck disable=SC2086 # A list of packets.
    printf '$QStartNoAckMode#b0%s' "$(printf '$%s#00' $1)" |
        crsim --binary=0 --gdb=- loop.bin | sed 's/^+$OK#9a//; s/\$//g; s/#../ /g' >replies
    equal "$(xargs <replies)" "$2"
}

answers '$?#3f' '+$S05#b8'
answers '$?#00' '-'
answers '$?#3f-' '+$S05#b8$S05#b8'
answers '$vUnknown#66' '+$#00'
answers '$m0,4' ''

replies 'm0,4 M2,2:002c m2,2' '1032ef1f OK 002c'
replies 'm1000000,2 mffffffff,2 m100000000,1 m0 M0,2:00 M0,1:zz' 'E0e E16 E16 E16 E16 E16'
replies 'P0=3412 P16=0000 P0=34 G00 Z0,2,2 c z0,2,2 z0,2,2' 'OK E16 E16 E16 OK S05 OK E0e'
replies "m$(head -c 5000 /dev/zero | tr '\0' 0),1 m0,1" 'E16 10'

refuses 'is not -, a port' crsim --binary=0 --gdb=example:1234 loop.bin
refuses 'is not -, a port' crsim --binary=0 --gdb=fd:99 loop.bin
