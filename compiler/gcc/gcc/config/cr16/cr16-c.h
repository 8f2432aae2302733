/* The parts of the CR16C port that live in the C and C++ front ends.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_CR16_C_H
#define GCC_CR16_C_H

/* In cr16-pragma.cc.  */
extern void cr16_init_pragmas (void);
extern void cr16_check_pragmas (void);

/* In cr16-c-checks.cc.  */
extern bool cr16_reject_implicit_declaration (location_t, tree);
extern void cr16_check_system_calls (void);

#endif
