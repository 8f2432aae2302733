/* SPDX-License-Identifier: BSD-2-Clause */
/* Where a jmp_buf holds the registers that a call must keep. */
#ifndef PROCESS_JUMP_BUFFER_H
#define PROCESS_JUMP_BUFFER_H

#define SAVED_R8 0
#define SAVED_R10 4
#define SAVED_R12 8
#define SAVED_R13 12
#define SAVED_RA 16
#define SAVED_SP 20
#define SAVED_R7 24

#endif
