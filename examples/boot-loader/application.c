/* SPDX-License-Identifier: BSD-2-Clause */
/* An ordinary program, with a header for the boot loader. */
#include "header.h"
#include <asm.h>
#include <stdio.h>

void entry(void) __asm__("start");

/* The default layout puts this section first in the ROM. */
__attribute__((section(".image_header"), used)) static const struct header header = {
    .magic = APPLICATION_MAGIC,
    .entry = entry,
};

static volatile int answer = 41;

/* The flag trap, unlike a call, goes through the application's own dispatch table. */
__attribute__((interrupt)) void __vector_flg(void)
{
    long frame;

    answer++;
    _sprd_("isp", frame);
    ++*(volatile long *)frame; /* go on after the excp */
}

int main(void)
{
    _excp_(flg);
    printf("application: boot %u, answer %d\n", boot_count, answer);
    return 0;
}
