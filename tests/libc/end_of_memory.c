/* SPDX-License-Identifier: BSD-2-Clause */
/* The string routines read nothing beyond the aligned four bytes that hold a terminator, so a
   string may end where memory does.  The first test proves that a read beyond would be caught. */
/* test: run -fno-builtin -DREAD_BEYOND */
/* expect-status: 126 */
/* expect-message: 0xc00000 */
/* test: run sets=all -fno-builtin */
#include "check.h"

#include <stdio.h>
#include <string.h>

/* Of extra_ram on the sim board. */
static char *volatile end_of_memory = (char *)0xc00000UL;

int main(void)
{
    static char other[64];

#ifdef READ_BEYOND
    return *(volatile char *)end_of_memory;
#endif
    for (int spare = 0; spare < 4; spare++) {
        for (int length = 0; length < 40; length++) {
            char *text = end_of_memory - spare - 1 - length;
            memset(text, 'a', length + 1 + spare);
            text[length] = '\0';
            CHECK(strlen(text) == (size_t)length && strnlen(text, 99) == (size_t)length);
            CHECK(!strchr(text, 'b') && !strstr(text, "ab") &&
                  strcspn(text, "b") == (size_t)length);

            for (char *copy = other; copy < other + 4; copy++) {
                memset(other, 'a', sizeof other - 1);
                CHECK(strcmp(text, copy) < 0 && strcmp(copy, text) > 0);
                CHECK(strcmp(strcpy(copy, text), text) == 0 && strcmp(text, copy) == 0);
                CHECK(sprintf(copy, "%s", text) == length);
            }
        }
    }
    return 0;
}
