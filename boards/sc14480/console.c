/* SPDX-License-Identifier: BSD-2-Clause */
#include <sc14480.h>
#include <start.h>

void __console_init(void)
{
    uart_begin(UART_BAUD_9600);
}

void __console_put(char byte)
{
    uart_put_polled(byte);
}

int __console_get(void)
{
    return uart_get_polled();
}
