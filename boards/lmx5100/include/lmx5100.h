/* SPDX-License-Identifier: BSD-2-Clause */
/* National's LMX5100.  Which IRQ belongs to which peripheral is not known. */
#ifndef BOARD_LMX5100_H
#define BOARD_LMX5100_H

#include <chips/national.h>

/* IRQ 16-31. */
#define ISTAT1 __REGISTER16(0xFFFE0C)
#define IENAM1 __REGISTER16(0xFFFE10)
#define IECLR1 __REGISTER16(0xFFFE14)

/* Bits 2-0 are the wait states of external zones 1 and 2. */
#define SZCFG1 __REGISTER16(0xFFF906)
#define SZCFG2 __REGISTER16(0xFFF908)

/* How these registers are coded is not known, so a program that uses the console defines their
   raw values, from its chip's data sheet and its clock. */
struct lmx5100_uart_settings {
    uint8_t ufrs, umdsl1, ubaud, upsr, uovr;
};

#ifdef __cplusplus
extern "C" {
#endif
extern const struct lmx5100_uart_settings lmx5100_uart_settings;
#ifdef __cplusplus
}
#endif

#endif
