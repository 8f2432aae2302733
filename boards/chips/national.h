/* SPDX-License-Identifier: BSD-2-Clause */
/* The interrupt unit, UART, timer and watchdog of National's LMX5100, which the sim board shares.
 */
#ifndef CHIPS_NATIONAL_H
#define CHIPS_NATIONAL_H

#include <chips/register.h>

/* Interrupt unit.  IRQ n has vector 16 + n; the highest wins.  Bit n of a word is IRQ n. */
#define IVCT __REGISTER8(0xFFFE00)    /* 0x10 + the highest IRQ that is pending and enabled */
#define NMISTAT __REGISTER8(0xFFFE02) /* bit 0: external NMI; reading clears it */
#define EXNMI __REGISTER8(0xFFFE04)
#define ISTAT0 __REGISTER16(0xFFFE0A) /* requests */
#define IENAM0 __REGISTER16(0xFFFE0E) /* enables */
#define IECLR0 __REGISTER16(0xFFFE12) /* a 1 clears an edge-triggered request */

#define EXNMI_EN 0x01 /* each NMI clears it */
#define EXNMI_PIN 0x02
#define EXNMI_ENLCK 0x04 /* enables NMI until reset */

/* UART.  Baud = clock / (oversampling * (divisor + 1) * prescaler). */
#define UTBUF __REGISTER8(0xFFFE40)
#define URBUF __REGISTER8(0xFFFE42)
#define UICTRL __REGISTER8(0xFFFE44)
#define USTAT __REGISTER8(0xFFFE46)
#define UFRS __REGISTER8(0xFFFE48)   /* 1-0 length, 2 stop bits, 3 ninth bit, 6-4 parity */
#define UMDSL1 __REGISTER8(0xFFFE4A) /* 0 mode, 1 attention, 2 break, 3 clock source, 5-4 DMA */
#define UBAUD __REGISTER8(0xFFFE4C)  /* divisor bits 7-0 */
#define UPSR __REGISTER8(0xFFFE4E)   /* 2-0 divisor bits 10-8, 7-3 prescaler code */
#define UOVR __REGISTER8(0xFFFE50)   /* 3-0 oversampling code */

#define UICTRL_TRANSMIT_EMPTY 0x01
#define UICTRL_RECEIVE_FULL 0x02
#define UICTRL_TRANSMIT_INTERRUPT 0x20
#define UICTRL_RECEIVE_INTERRUPT 0x40
#define UICTRL_ERROR_INTERRUPT 0x80

#define USTAT_PARITY_ERROR 0x01
#define USTAT_FRAMING_ERROR 0x02
#define USTAT_OVERRUN 0x04
#define USTAT_ANY_ERROR 0x08
#define USTAT_BREAK 0x10
#define USTAT_NINTH_BIT 0x20
#define USTAT_TRANSMITTING 0x40

/* Timer and watchdog.  The timer's rate is SLOW_CLOCK_HZ / ((TWMT0 + 1) << TWCP). */
#define SLOW_CLOCK_HZ 32768UL
#define TWCFG __REGISTER8(0xFFFF20)
#define TWCP __REGISTER8(0xFFFF22)   /* 0-5 */
#define TWMT0 __REGISTER16(0xFFFF24) /* 1-0xFFFF */
#define T0CSR __REGISTER8(0xFFFF26)
#define WDCNT __REGISTER8(0xFFFF28) /* a write here or to WDSDM starts the watchdog for good */
#define WDSDM __REGISTER8(0xFFFF2A)

#define TWCFG_LOCK_TWCFG 0x01 /* each lock holds until reset */
#define TWCFG_LOCK_TWCP 0x02
#define TWCFG_LOCK_TWMT0 0x04
#define TWCFG_LOCK_WDCNT 0x08
#define TWCFG_WATCHDOG_CLOCK 0x10
#define TWCFG_WDSDME 0x20 /* feed with WDSDM_KEY instead of through WDCNT */

#define T0CSR_RESTART 0x01
#define T0CSR_TERMINAL_COUNT 0x02
#define T0CSR_INTERRUPT 0x04
#define T0CSR_WDTLD 0x08
#define T0CSR_FRZT0E 0x10

#define WDSDM_KEY 0x5C

#endif
