/* SPDX-License-Identifier: BSD-2-Clause */
/* What echo.c needs from a board's UART driver, and what the driver's handlers call. */
#ifndef UART_H
#define UART_H

void uart_start(void);
/* Only when the last byte has gone. */
void uart_send(char c);

void on_received(char c);
void on_sent(void);

#endif
