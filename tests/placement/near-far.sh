#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# __near and __far override the data model, and the linker checks them.
# test: host sets=lib16cp_O
. "$HERE/common.sh"

cat >vars.c <<'END'
__near int close = 3;
__far int distant = 4;
int __far zeroed;
int *__near pointer = &distant;
__far const int constant = 5;
END
cat >main.c <<'END'
extern __near int close, *pointer;
extern __far int distant, zeroed;
extern __far const int constant;
__attribute__((noipa)) int get_close(void) { return close; }
int main(void) { return get_close() + distant + zeroed + *pointer + constant; }
END
for model in near standard far; do
    crcc -O2 -mcr16cplus -mdata-model=$model -c main.c vars.c
    crcc main.o vars.o -L"$TOOLSET/$SET"
    exits 16 crsim a.out
    [ $((0x$(address_of close))) -lt $((0xf0000)) ] || fail 'close is not near'
    for name in distant zeroed; do
        [ $((0x$(address_of $name))) -ge $((0x1000000)) ] || fail "$name is not far"
    done
    equal "$(bytes_of get_close)" 6
done
cr++ -Werror -c vars.c -o cxx.o

# A declaration that claims too much is caught.
echo '__far int close = 1, distant, zeroed, *pointer; const int constant = 1;' >wrong.c
refuses '_close' crcc -O2 -mcr16cplus main.c wrong.c
echo 'extern int distant; int main(void) { return distant; }' >plain.c
refuses '_distant' crcc -O2 -mcr16cplus plain.c vars.c
echo 'int f(void) { __near int local = 1; return local; }' >local.c
refuses 'global and static' crcc -c local.c
