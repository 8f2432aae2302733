/* SPDX-License-Identifier: BSD-2-Clause */
#include "uart.h"

#include <sim.h>

void uart_start(void)
{
    UICTRL = UICTRL_RECEIVE_INTERRUPT;
    IENAM0 = 1 << IRQ_UART_RECEIVE | 1 << IRQ_UART_TRANSMIT;
}

void uart_send(char c)
{
    UTBUF = (uint8_t)c;
    UICTRL = UICTRL_RECEIVE_INTERRUPT | UICTRL_TRANSMIT_INTERRUPT;
}

__attribute__((interrupt)) void __vector_18(void)
{
    on_received((char)URBUF);
}

/* An empty transmitter asks for as long as it is allowed to. */
__attribute__((interrupt)) void __vector_19(void)
{
    UICTRL = UICTRL_RECEIVE_INTERRUPT;
    on_sent();
}
