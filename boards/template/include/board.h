/* SPDX-License-Identifier: BSD-2-Clause */
/* The board's registers.  crcc -mboard puts this folder on the include path. */
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

#define UART_TRANSMIT (*(volatile uint8_t *)0xFFFE40)
#define UART_RECEIVE (*(volatile uint8_t *)0xFFFE42)
#define UART_STATUS (*(volatile uint8_t *)0xFFFE44)
#define UART_DIVISOR (*(volatile uint8_t *)0xFFFE4C)

#define UART_CAN_TRANSMIT 0x01
#define UART_HAS_RECEIVED 0x02

#endif
