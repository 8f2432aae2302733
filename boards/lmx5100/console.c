/* SPDX-License-Identifier: BSD-2-Clause */
#include <lmx5100.h>
#include <start.h>

void __console_init(void)
{
    UFRS = lmx5100_uart_settings.ufrs;
    UMDSL1 = lmx5100_uart_settings.umdsl1;
    UOVR = lmx5100_uart_settings.uovr;
    UBAUD = lmx5100_uart_settings.ubaud;
    UPSR = lmx5100_uart_settings.upsr;
}

void __console_put(char byte)
{
    while (!(UICTRL & UICTRL_TRANSMIT_EMPTY))
        continue;
    UTBUF = (uint8_t)byte;
}

int __console_get(void)
{
    while (!(UICTRL & UICTRL_RECEIVE_FULL))
        continue;
    return URBUF;
}
