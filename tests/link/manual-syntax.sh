#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The scripts of manual 3.2.2 and 6.5.1, and a C function that is called start.
# test: host sets=lib16c_O
. "$HERE/helpers.sh"

cat >fast.c <<'END'
#pragma section (".fast", glob_flags, glob_counter)
unsigned char glob_flags = 1;
short glob_counter = 3;
int foo(void);
int (*volatile pointer)(void) = foo;
int start(void) { return glob_flags + glob_counter; }
int main(void) { return start() != 4 || (long)pointer != 0x400; }
END
cat >fast.def <<'END'
MEMORY {
rom: ORIGIN=0, LENGTH=0x8000
/* Define fast memory area */
fast_mem: ORIGIN=0xff00, LENGTH=0x100
ram:ORIGIN=0x10000,LENGTH=0x1000
}
SECTIONS {
.text : { *(.text) } > rom
/* Direct the .fast section (a unification of all
.fast_* input sections) to fast memory. */
.fast : { *(.fast_2) *(.fast_1) } > fast_mem
.data : { *(.data_2) } > ram AT> rom
}
_foo = 0x800
END
quietly crcc fast.c -T fast.def -o a.x
run a.x
equal "$(address a.x _glob_counter)" $((0xff00))
equal "$(address a.x _glob_flags)" $((0xff02))

# A script of one line gets the default layout.
printf '_foo = 0x800' >foo.def
quietly crcc fast.c -T foo.def -o a.x
run a.x

# An expression may go on over lines, and errors keep their line numbers.
printf '_foo = 0x400\n  + 0x400 /* ; */\n_bar=_foo\n * 2\n_baz = 1 ? 2 : 3 _qux = 4' >lines.def
quietly crcc fast.c -T lines.def -o a.x
equal "$(address a.x _bar) $(address a.x _baz) $(address a.x _qux)" '4096 2 4'
printf '_foo = 0x800\n/*\n*/\nSECTIONS ( }\n' >bad.def
refuses 'bad.def:4: syntax error' crcc fast.c -T bad.def -o bad.x
[ ! -e bad.x ]
