/* SPDX-License-Identifier: BSD-2-Clause */
#include <stdio.h>

/* Every byte value, so that a port that is not raw would damage the image. */
#define FOUR(n) (n), (n) + 1, (n) + 2, (n) + 3
#define SIXTEEN(n) FOUR(n), FOUR((n) + 4), FOUR((n) + 8), FOUR((n) + 12)
#define SIXTY_FOUR(n) SIXTEEN(n), SIXTEEN((n) + 16), SIXTEEN((n) + 32), SIXTEEN((n) + 48)
static volatile unsigned char bytes[] = { SIXTY_FOUR(0), SIXTY_FOUR(64), SIXTY_FOUR(128),
                                          SIXTY_FOUR(192) };

int main(void)
{
    for (unsigned i = 0; i < sizeof bytes; i++)
        if (bytes[i] != i)
            return 1;
    puts("booted");
    return 0;
}
