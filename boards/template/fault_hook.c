/* SPDX-License-Identifier: BSD-2-Clause */
/* Without this file, an exception that has no handler stops the processor silently. */
#include <start.h>

static void put_text(const char *text)
{
    while (*text != '\0')
        __console_put(*text++);
}

static void put_hex(unsigned long value, int digits)
{
    while (digits-- > 0)
        __console_put("0123456789abcdef"[value >> (4 * digits) & 15]);
}

void __fault_hook(unsigned vector, unsigned long address)
{
    __console_init();
    put_text("exception 0x");
    put_hex(vector, 2);
    put_text(" at 0x");
    put_hex(address, 6);
    put_text("\n");
}
