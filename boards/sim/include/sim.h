/* SPDX-License-Identifier: BSD-2-Clause */
/* The peripherals of the sim board. */
#ifndef BOARD_SIM_H
#define BOARD_SIM_H

#include <chips/national.h>

/* The other IRQs, 0 and 4-15, are raised only through ISET0. */
#define IRQ_TIMER 1         /* __vector_17; reading T0CSR ends the request */
#define IRQ_UART_RECEIVE 2  /* __vector_18; reading URBUF ends it */
#define IRQ_UART_TRANSMIT 3 /* __vector_19; writing UTBUF ends it */

/* These stand for a board's pins. */
#define ISET0 __REGISTER16(0xFFFE16) /* a 1 raises an IRQ, until IECLR0 clears it */
#define NMISET __REGISTER8(0xFFFE18) /* 1 raises NMI, if EXNMI enables it */

#endif
