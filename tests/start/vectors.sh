#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Installing handlers, and exceptions that have none.
# test: host sets=lib16c_O
. "$ROOT/tests/link/helpers.sh"

cat >trap.c <<'END'
#include <asm.h>
#include <sim.h>
#include <start.h>
#include <stdlib.h>
#define TRAP(name) _excp_(name)
#define IRQ(n) (IENAM0 = ISET0 = 1U << n, ({ set_i_bit(); _nop_(); }))
#ifdef HANDLER
__attribute__((interrupt)) void HANDLER(void) { _Exit(42); }
#endif
int main(void);
#ifdef HOOK
void __fault_hook(unsigned vector, unsigned long address)
{
    _Exit(address - 2 * (unsigned long)main < 100 ? 20 + vector : 1);
}
#endif
int main(void) { RAISE; return 0; }
END

# build RAISE OPTION...
build() {
    raise=$1
    shift
    crcc -O2 -mboard=sim -DRAISE="$raise" trap.c "$@" -o a.x
}

for case in svc:5 dvz:6 flg:7; do
    name=${case%:*}
    build "TRAP($name)"
    refuses "$(echo "$name" | tr '[:lower:]' '[:upper:]').* at 0x[0-9a-f]+ in main" run a.x
    build "TRAP($name)" -DHANDLER="__vector_$name"
    exits 42 run a.x
    build "TRAP($name)" -DHOOK
    exits $((20 + ${case#*:})) run a.x
done

build 'IRQ(15)' -DHANDLER=__vector_30
refuses '31.* at 0x[0-9a-f]+ in main' run a.x
for options in -DHANDLER=__vector_31 -DHANDLER=__vector_default; do
    build 'IRQ(15)' $options -flto
    exits 42 run a.x
done
build 'IRQ(15)' -DHOOK -flto
exits 20 run a.x

refuses "__vector_32 can never run: the last vector of board .sim' is 31" build '' -DHANDLER=__vector_32
for name in __vector_timer __vector_5 __vector_016 __vector_128; do
    printf '\t.text\n\t.globl _%s\n_%s: retx\n' $name $name >handler.s
    refuses "no vector for the handler $name:" build '' handler.s
done

# A table that is filled at run time is a common symbol, and replaces libstart's all the same.
echo 'void *_dispatch_table[16];' >table.c
build '' -fcommon table.c
lies a.x __dispatch_table 0x40000 0xF0000

echo 'void *const _dispatch_table[16] = { 0 };' >table.c
build '' -DHANDLER=__vector_16 table.c 2>messages.txt
matches 'warning: the handler __vector_16 is not in the dispatch table' messages.txt

# With a map of the user's own, the table grows to the last handler.
echo 'MEMORY { rom : ORIGIN = 0, LENGTH = 4K  ram : ORIGIN = 64K, LENGTH = 4K }' >map.ld
build '' -T map.ld -DHANDLER=__vector_127
crobjcopy -O binary a.x a.bin
entry=$(od -An -tu4 -N4 -j$(($(address a.x __dispatch_table) + 4 * 127)) a.bin)
equal $((entry * 2)) "$(address a.x ___vector_127)"
