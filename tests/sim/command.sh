#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The options that widen the program's world, and the refusal of bad input.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

mkdir box data
printf text >'data/a file'
cd box
crcc -O2 "$HERE/programs/host_access.c" -o p.x
export SIM_COLOUR=red

equal "$(crsim p.x '../data/a file' 2>messages)" '- -'
matches "'\\.\\./data/a file'; --allow-dir" messages
matches "'SIM_COLOUR'; --env" messages
equal "$(crsim --env=SIM_COLOUR --allow-dir=../data p.x '../data/a file')" 'red text'
equal "$(crsim --env=SIM_COLOUR=blue p.x none)" 'blue -'
equal "$(crsim --all-env p.x none)" 'red -'

exits 126 crsim p.x none ports 2>messages
matches 'write to 0xff1000, where there is no memory' messages
equal "$(crsim --all-env --io-log=0xFF1000,4 --io-value=0xFF1010,2,0xbeef p.x none ports 2>messages)" \
    'red - 1234 beef'
matches '^crsim: write 0xff1000 = 0x1234 at 0x[0-9a-f]+ in main$' messages
matches '^crsim: read 0xff1000 = 0x1234 ' messages

# movw $0x410,r0; movw $7,r2; excp bpt
printf '\260\132\020\004\162\132\310\000' >seven.bin
exits 7 crsim --binary=0x200 seven.bin
printf '\357\273\277reset 0x200\r\nregion flash rom 0x100 0x200\r\n' >'my board'
exits 7 crsim --board='my board' --binary=0x200 seven.bin
refuses "seven.bin: the 8 bytes at 0x0002fc lie outside" crsim --board='my board' --binary=0x2fc seven.bin

refuses 'no program' crsim
refuses 'missing.x: No such file' crsim missing.x
refuses 'not a regular file' crsim .
refuses 'seven.bin: not an ELF' crsim seven.bin
refuses 'not a CR16 program' crsim "$TOOLSET/bin/crsim"
crcc -c "$HERE/programs/host_access.c" -o p.o
refuses 'p.o: not a linked program' crsim p.o
head -c 3000 p.x >short.x
refuses 'short.x: damaged ELF file' crsim short.x
truncate -s 2G huge.bin
refuses 'huge.bin: larger than the limit' crsim --binary=0 huge.bin
rm huge.bin
refuses "'1e6' is not a number" crsim --max-cycles=1e6 p.x
refuses 'neither cr16c nor' crsim --core=cr16b p.x
refuses 'ADDRESS,BYTES,VALUE' crsim --io-value=0xFF1000,2 p.x
refuses 'overlap' crsim --io-log=0xFFFE00,2 p.x
refuses 'nowhere: No such file' crsim --allow-dir=nowhere p.x
refuses "no function matches 'mian'" crsim --function=mian --figures=figures p.x
[ ! -e figures ] || fail "a refused run left a report"
refuses 'is the program' crsim --trace=p.x p.x
refuses 'No space left' crsim --figures=/dev/full --binary=0 seven.bin
refuses 'unrecognized option' crsim --colour p.x

crsim --help >help.txt
matches '^  --callgrind=FILE' help.txt
crsim --version >version.txt
matches '^crsim \(crkit\) [0-9]' version.txt
