/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef HEADER_H
#define HEADER_H

#define APPLICATION_MAGIC 0xC16AU

/* The first bytes of an application. */
struct header {
    unsigned magic;
    void (*entry)(void);
};

/* map.ld places both. */
extern const struct header application_header;
extern unsigned boot_count;

#endif
