/* SPDX-License-Identifier: BSD-2-Clause */
#include "uart.h"

#include <sc14441.h>

void uart_start(void)
{
    uart_begin(UART_BAUD_9600);
    INT2_PRIORITY = INT_PRIORITY(VECTOR_UART_RECEIVE, 1) | INT_PRIORITY(VECTOR_UART_TRANSMIT, 1);
}

void uart_send(char c)
{
    UART_RX_TX = (uint8_t)c;
}

__attribute__((interrupt)) void __vector_20(void)
{
    char c = (char)UART_RX_TX;

    RESET_INT_PENDING = INT_PENDING(VECTOR_UART_RECEIVE);
    UART_CLEAR_RX_INT = 1;
    on_received(c);
}

__attribute__((interrupt)) void __vector_21(void)
{
    RESET_INT_PENDING = INT_PENDING(VECTOR_UART_TRANSMIT);
    UART_CLEAR_TX_INT = 1;
    on_sent();
}
