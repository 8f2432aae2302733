/* SPDX-License-Identifier: BSD-2-Clause */
/* SiTel's SC14480. */
#ifndef BOARD_SC14480_H
#define BOARD_SC14480_H

#include <chips/sc144xx.h>

/* Turn the UART on, at one of the UART_BAUD rates.  This chip's pin set-up is not known, so the
   pins stay as the boot ROM left them. */
static __inline__ void uart_begin(unsigned __baud)
{
    UART_CTRL = UART_RECEIVE | UART_TRANSMIT | __baud;
}

#endif
