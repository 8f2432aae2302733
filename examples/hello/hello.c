/* SPDX-License-Identifier: BSD-2-Clause */
/* The smallest whole program:  crcc -O2 hello.c -o hello.x && crsim hello.x */
/* test: run sets=all */
/* expect-output: Hello from the CR16C: int has 16 bits and a pointer 32. */
/* expect-output: There are 168 primes below 1000, and they add up to 76127. */
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

enum { LIMIT = 1000 };

static bool composite[LIMIT];

int main(void)
{
    int count = 0;
    long sum = 0;
    for (int n = 2; n < LIMIT; n++) {
        if (composite[n])
            continue;
        count++;
        sum += n;
        for (int multiple = 2 * n; multiple < LIMIT; multiple += n)
            composite[multiple] = true;
    }

    printf("Hello from the CR16C: int has %zu bits and a pointer %zu.\n", sizeof(int) * CHAR_BIT,
           sizeof(void *) * CHAR_BIT);
    printf("There are %d primes below %d, and they add up to %ld.\n", count, LIMIT, sum);
    return 0;
}
