/* SPDX-License-Identifier: BSD-2-Clause */
/* Standard input, output and error.  It is linked only into programs that use them. */
#include <board.h>
#include <start.h>

void __console_init(void)
{
    UART_DIVISOR = 0;
}

void __console_put(char byte)
{
    while (!(UART_STATUS & UART_CAN_TRANSMIT))
        continue;
    UART_TRANSMIT = (uint8_t)byte;
}

int __console_get(void)
{
    while (!(UART_STATUS & UART_HAS_RECEIVED))
        continue;
    return UART_RECEIVE;
}
