/* SPDX-License-Identifier: BSD-2-Clause */
/* Device registers as lvalues. */
#ifndef CHIPS_REGISTER_H
#define CHIPS_REGISTER_H

#include <stdint.h>

#define __REGISTER8(address) (*(volatile uint8_t *)(address))
#define __REGISTER16(address) (*(volatile uint16_t *)(address))

#endif
