#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# A register block defined in a header: one copy, placed by the script, never written.
# test: host sets=lib16c_O
. "$HERE/common.sh"

cat >uart.h <<'END'
struct uart { unsigned data, status; };
volatile struct uart uart __attribute__((peripheral));
#ifndef __cplusplus
const
#endif
unsigned chip_id __attribute__((peripheral));
volatile long unused __attribute__((peripheral));
END
printf '#include "uart.h"\nint send(void) { uart.data = 0x41; return chip_id; }\n' >send.c
printf '#include "uart.h"\nint send(void);\nint main(void) { return send() + uart.status; }\n' >main.c
script 'io (rw) : ORIGIN = 0xff8000, LENGTH = 256' \
    'SECTIONS { .io : { *(.peripheral.uart) *(.peripheral.chip_id) *(.peripheral.unused) } > io }'

for options in -O0 -O2 '-O2 -flto' '-O2 -x c++'; do
    # shellcheck disable=SC2086
    crcc -T memory.ld $options main.c send.c
    equal "$(address_of uart) $(address_of chip_id)" 'ff8000 ff8004'
    exits 37 crsim --io-log=0xff8000,2 --io-value=0xff8002,2,7 --io-value=0xff8004,2,30 a.out 2>log
    equal "$(grep -c . log)" 1
    crobjcopy -O binary a.out image
    [ "$(wc -c <image)" -lt 4096 ] || fail 'the image holds the registers'
done

refuses 'peripheral.uart' crcc main.c send.c
for definition in 'int x __attribute__((peripheral)) = 1;' 'static int x __attribute__((peripheral));'; do
    echo "$definition" >bad.c
    refuses 'external linkage and no initializer' crcc -c bad.c
done
