/* SPDX-License-Identifier: BSD-2-Clause */
#define PAINT 0x5A5A
