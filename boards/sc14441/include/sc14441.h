/* SPDX-License-Identifier: BSD-2-Clause */
/* SiTel's SC14441. */
#ifndef BOARD_SC14441_H
#define BOARD_SC14441_H

#include <chips/sc144xx.h>

#define P0_DIR __REGISTER16(0xFF4836)
#define P0_MODE __REGISTER16(0xFF4838)

/* Give the UART its pin and turn it on, at one of the UART_BAUD rates. */
static __inline__ void uart_begin(unsigned __baud)
{
    P0_DIR |= 0x3;
    P0_MODE |= 0x1;
    UART_CTRL = UART_RECEIVE | UART_TRANSMIT | __baud;
}

#endif
