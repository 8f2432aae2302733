/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef LIBC_TUNING_H
#define LIBC_TUNING_H

/* Guards a short cut that the small sets do without. */
#ifdef __OPTIMIZE_SIZE__
#define FOR_SPEED false
#else
#define FOR_SPEED true
#endif

#endif
